"""The slips of a program that builds each row out of a smaller figure's rows."""

import re
from functools import cache

from fractal_gallery.core.figure import Figure
from fractal_gallery.core.pieces import Piece
from fractal_gallery.judge.answer import Answer, same_picture
from fractal_gallery.judge.causes.closeup import Closeup
from fractal_gallery.judge.causes.evidence import TEXT_SHOWN, Cause
from fractal_gallery.judge.causes.places import about

# With more copies side by side than this, there are too many ways to split a row.
MAX_ABREAST = 5


def unpadded(closeup: Closeup) -> Cause | None:
    """Whether rows were put side by side without the spaces that end them."""
    if not _is_all_copies(closeup):
        return None
    for is_base_padded in (False, True):
        if same_picture(closeup.rows, _joined(closeup.call.piece, is_base_padded)):
            return Cause("unpadded-rows")
    return None


def rows_shuffled(closeup: Closeup) -> Cause | None:
    """Whether the rows are the figure's own, each as often, in another order."""
    if closeup.call.path:
        return None
    got, wanted = ([row.rstrip(" ") for row in rows] for rows in (closeup.rows, closeup.right_rows))
    row = next((row for row, (a, b) in enumerate(zip(got, wanted, strict=False)) if a != b), None)
    if row is None or sorted(got) != sorted(wanted):
        return None
    return Cause("wrong-rows", {"row": row, "source": wanted.index(got[row], row)}, "shuffled")


def rows_misordered(closeup: Closeup) -> Cause | None:
    """Whether every row is one that the figure has."""
    if not _is_all_copies(closeup):
        return None
    wanted = [line.rstrip(" ") for line in _rows(closeup.call.piece)]
    got = [line.rstrip(" ") for line in closeup.rows]
    if not set(got) <= set(wanted):
        return None
    for row, (line, right) in enumerate(zip(got, wanted, strict=False)):
        if line != right:
            return Cause("wrong-rows", {"row": row, "source": wanted.index(line)})
    facts = {"printed": len(got), "rows": len(wanted)}
    return Cause("wrong-rows", facts, "extra") if len(got) > len(wanted) else None


def joined_wrongly(closeup: Closeup) -> Cause | None:
    """Whether every row is made of the children's rows: the wrong ones, or with wrong gaps."""
    if not _is_all_copies(closeup) or len(closeup.rows) != closeup.call.box.rows:
        return None
    children = sorted(closeup.levels[0], key=lambda child: child.box.left)
    rows = {child.piece: _rows(child.piece) for child in children}
    swapped, moved = list[Cause](), list[Cause]()
    for row, line in enumerate(closeup.rows):
        abreast = [
            (child, own)
            for child in children
            if child.box.top <= row < child.box.bottom
            and (own := rows[child.piece][row - child.box.top]).strip(" ")
        ]
        if len(abreast) > MAX_ABREAST:
            return None
        found = _split(line, [[own] for _, own in abreast])
        found = found or _split(line, [[own, *rows[child.piece]] for child, own in abreast])
        if not found:
            return None
        for number, (child, own) in enumerate(abreast, 1):
            column = child.box.left + len(own) - len(own.lstrip(" "))
            facts = {**about(closeup.call, child), "row": row, "column": column}
            if found[number] != own.strip(" "):
                texts = {"got": found[number][:TEXT_SHOWN], "wanted": own.strip(" ")[:TEXT_SHOWN]}
                swapped.append(Cause("joined-rows", facts | texts, "other"))
            elif found.start(number) != column:
                moved.append(Cause("joined-rows", facts | {"found_column": found.start(number)}))
    return next(iter(swapped + moved), None)


def joined_unevenly(closeup: Closeup) -> Cause | None:
    """As `joined_wrongly`, but only where the rows have come out with different lengths."""
    return joined_wrongly(closeup) if len(set(map(len, closeup.rows))) > 1 else None


def _is_all_copies(closeup: Closeup) -> bool:
    """Whether the close-up is a whole figure that could be built by joining rows."""
    root = closeup.call
    is_whole = not root.path and root.box[:2] == (0, 0)
    if not (is_whole and closeup.levels and not closeup.besides(closeup.levels[0])):
        return False
    return len({child.piece for child in closeup.levels[0]}) == 1


def _split(line: str, choices: list[list[str]]) -> re.Match[str] | None:
    """Finds one of each list of rows in the line, in order, with nothing but spaces between."""
    parts = (dict.fromkeys(row.strip(" ") for row in rows if row.strip(" ")) for rows in choices)
    groups = (f" *({'|'.join(map(re.escape, texts))})" for texts in parts)
    return re.fullmatch("".join(groups) + " *", line)


def _rows(piece: Piece) -> list[str]:
    return list(Answer(Figure(piece)).cells())


def _joined(piece: Piece, is_base_padded: bool) -> list[str]:
    @cache
    def rows_of(piece: Piece) -> list[str]:
        if not piece.call_depth:
            return [row if is_base_padded else row.rstrip(" ") for row in _rows(piece)]
        lines, ends = [""] * piece.box.rows, [piece.box.left] * piece.box.rows
        for down, across, part in sorted(piece.parts, key=lambda part: part.column):
            box = part.box.moved(down - piece.box.top, across)
            for number, row in enumerate(rows_of(part), box.top):
                lines[number] += " " * (box.left - ends[number]) + row
                ends[number] = box.right
        return lines

    return rows_of(piece)
