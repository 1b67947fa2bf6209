"""Copies that are misplaced, missing or extra, and copies that are in place but drawn wrongly."""

from collections import Counter
from itertools import product

from fractal_gallery.core.calls import Call
from fractal_gallery.core.pieces import Box
from fractal_gallery.judge.causes.closeup import Closeup, Marks
from fractal_gallery.judge.causes.cover import Stray, best_cover
from fractal_gallery.judge.causes.evidence import Cause, Copy, Facts
from fractal_gallery.judge.causes.places import about, places
from fractal_gallery.judge.causes.search import Search

# How far outside its box a wrong base case is looked for.
SPILLS = (0, 1, 2)


def rearranged(closeup: Closeup) -> Cause | None:
    """The largest copies of which the output is made, and which of them are out of place."""
    search = Search(closeup)
    cover = next(filter(None, (best_cover(search, level) for level in closeup.levels)), None)
    if not cover:
        return None
    root, vacant, strays = closeup.call, cover.vacant, cover.strays if cover.is_certain else []
    moves = _pair(root, vacant, strays)
    copies = (
        *(Copy(call.path, call.box, moves[call].box if moves else None) for call in vacant),
        *(Copy(root.path, None, stray.box) for stray in strays if not moves),
    )
    facts: dict[str, str | int] = {"others": cover.changes - 1}
    if strays:
        piece, row, column = moves[vacant[0]] if moves else strays[0]
        facts |= {"label": piece.label or "", "found_row": row, "found_column": column}
        facts["wraps"] = int(cover.edges == "wrap")
    if not vacant:
        return Cause("extra-copy", facts, copies=copies)
    facts |= about(root, vacant[0])
    if not cover.strays:
        return Cause("missing-block", facts, copies=copies)
    form = "" if moves else "unpaired" if strays else "piled"
    return Cause("misplaced-copy", facts, form, copies)


def wrong_base(closeup: Closeup) -> Cause | None:
    """Whether one wrong shape stands in the place of every copy."""
    search = Search(closeup)
    for level, spill in product(reversed(closeup.levels), SPILLS):
        first = level[0]
        if len(level) < 2 or any(call.piece != first.piece for call in level):
            continue
        shape, rest = _common_marks(closeup, level, spill), search.besides(level)
        drawn = [mark for call in level for mark in search.placed(shape, call.row, call.column)]
        if shape and search.is_made_of([*drawn, *rest.items()]):
            facts: Facts = {"label": first.piece.label or "", "count": len(level)}
            form = "" if level is closeup.levels[-1] else "larger"
            return Cause("base-case", facts, form, (Copy(first.path, first.box, first.box),))
    return None


def part_missing(closeup: Closeup) -> Cause | None:
    """Whether some of the smallest copies lack one and the same part."""
    level = closeup.levels[-1] if closeup.levels else []
    broken, parts = [], set()
    for call in level:
        gaps = [
            cell for cell, mark in closeup.marks_of(call).items() if closeup.got.get(cell) != mark
        ]
        if gaps:
            broken.append(call)
            parts.add(frozenset((row - call.row, column - call.column) for row, column in gaps))
    if len(parts) != 1:
        return None
    part, shape = parts.pop(), closeup.shape(broken[0].piece)
    strays = len(closeup.got.items() - closeup.wanted.items())
    if len(part) == len(shape) or strays > len(part) * len(broken):
        return None
    facts = {**about(closeup.call, broken[0]), "count": len(broken), "total": len(level)}
    copies = tuple(Copy(call.path, call.box, call.box) for call in broken)
    if len(broken) > 1:
        return Cause("part-missing", facts, copies=copies)
    # A single broken copy is named only if it has lost whole rows or columns.
    for axis, form in enumerate(("rows", "columns")):
        lines = {cell[axis] for cell in part}
        if not strays and part == {cell for cell in shape if cell[axis] in lines}:
            return Cause("part-missing", facts, form, copies)
    return None


def one_mark(closeup: Closeup) -> Cause | None:
    """Whether a single mark is missing or extra."""
    differing = closeup.got.items() ^ closeup.wanted.items()
    if closeup.call.path or len(differing) != 1:
        return None
    (row, column), mark = differing.pop()
    form = "extra" if (row, column) in closeup.got else "missing"
    return Cause("one-mark", {"row": row, "column": column, "text": mark}, form)


def what_is_whole(closeup: Closeup) -> Cause | None:
    """Which children are entirely right. This is no cause, but it shows where to look."""
    if not closeup.levels:
        return None
    differing = closeup.differing()
    whole, broken = list[str](), list[str]()
    for child, place in zip(closeup.levels[0], places(closeup.call), strict=True):
        box = child.box
        (broken if any(box.holds(*cell) for cell in differing) else whole).append(place)
    facts = {"whole": " ".join(whole), "broken": " ".join(broken)}
    return Cause("whole", facts, "" if broken else "all") if whole else None


def _common_marks(closeup: Closeup, level: list[Call], spill: int) -> Marks:
    """The marks that all of these calls have, at most `spill` cells outside their box."""
    top, left, bottom, right = level[0].piece.box
    shape = {}
    for row, column in product(
        range(top - spill, bottom + spill), range(left - spill, right + spill)
    ):
        marks = (closeup.got.get((call.row + row, call.column + column)) for call in level)
        if (mark := next(marks)) and all(other == mark for other in marks):
            shape[row, column] = mark
    return shape


def _pair(root: Call, vacant: list[Call], strays: list[Stray]) -> dict[Call, Stray]:
    """Which stray belongs in which vacant place. Empty where the output can't tell."""
    if len(vacant) != len(strays) or any(_fills_a_block(root, stray.box) for stray in strays):
        return {}
    moves = [
        ((stray.row - call.row, stray.column - call.column), call, stray)
        for call, stray in product(vacant, strays)
        if call.piece == stray.piece
    ]
    alike = Counter(step for step, _, _ in moves)
    # A slip is in one argument, so it moves copies along one axis, and mostly the same way.
    moves.sort(key=lambda move: (all(move[0]), -alike[move[0]], sum(map(abs, move[0]))))
    pairs: dict[Call, Stray] = {}
    for _, call, stray in moves:
        if call not in pairs and stray not in pairs.values():
            pairs[call] = stray
    return pairs if len(pairs) == len(vacant) else {}


def _fills_a_block(root: Call, box: Box) -> bool:
    """Whether a stray fills one block of the grid. If so, it may be extra and not moved."""
    whole = root.box
    rows = whole.rows % box.rows or (box.top - whole.top) % box.rows
    columns = whole.columns % box.columns or (box.left - whole.left) % box.columns
    return not rows and not columns and whole.holds(box.top, box.left)
