"""Mistakes that change the whole picture in one way. Each is tested row by row, at any size."""

from collections.abc import Iterable, Iterator
from itertools import islice, repeat, zip_longest

from fractal_gallery.core.calls import calls_to
from fractal_gallery.judge.answer import Answer, same_picture, same_row
from fractal_gallery.judge.causes.closeup import focus_of
from fractal_gallery.judge.causes.evidence import Cause, Cell, Copy, Evidence
from fractal_gallery.judge.causes.places import about

# Right programs often make their grid this much wider than the figure.
SPARE_COLUMNS = 2


def other_size(evidence: Evidence) -> Cause | None:
    output, figure = evidence.output, evidence.answer.figure
    for n, other in evidence.sizes.items():
        if other.rows == output.height and same_picture(output.rows(), Answer(other).rows()):
            # If the grid has the right size, then N was read correctly.
            is_tall = other.rows < figure.rows <= output.printed
            is_wide = other.columns + SPARE_COLUMNS < figure.columns <= output.widest
            return Cause("other-size", {"n": n}, "grid" if is_tall or is_wide else "")
    return None


def other_mark(evidence: Evidence) -> Cause | None:
    """Whether the output is the answer with other characters, swapped one for one."""
    stand_in, mark = evidence.found.first_pair
    stand_ins = {mark: stand_in}
    for got, row in zip_longest(evidence.output.rows(), evidence.answer.rows(), fillvalue=""):
        wanted = row.ljust(min(len(got), evidence.answer.figure.columns))
        for new in set(wanted) - stand_ins.keys():
            stand_ins[new] = got.ljust(len(wanted))[wanted.index(new)]
        if not same_row(got, wanted.translate(str.maketrans(stand_ins))):
            return None
    if len(set(stand_ins.values())) < len(stand_ins):
        return None
    return Cause("other-mark", {"got": stand_in, "wanted": mark})


def flipped(evidence: Evidence) -> Cause | None:
    answer, found = evidence.answer, evidence.found
    # A flip only moves marks about.
    if found.missing != found.extra or found.cells < 2:
        return None
    for form, upward, step in (("upside-down", True, 1), ("mirrored", False, -1)):
        rows = (answer.printed(row[::step]) for row in answer.cells(upward=upward))
        if same_picture(evidence.output.rows(), rows):
            return Cause("flipped", form=form)
    return None


def cut_short(evidence: Evidence) -> Cause | None:
    """Whether the output is the start of the right text. A blank row is not the end of it."""
    output, rows = evidence.output, evidence.answer.figure.rows
    if output.has_blank_end or output.height < rows <= output.printed:
        return None
    end = output.height - 1, len(output.last)
    if evidence.first[0] < output.height and (output.ends_in_newline or evidence.first < end):
        return None
    if output.height < rows:
        return Cause("cut-short", {"printed": output.height, "rows": rows})
    return Cause("cut-short", form="row") if output.height == rows else None


def first_rows_lost(evidence: Evidence) -> Cause | None:
    output, answer = evidence.output, evidence.answer
    lost = answer.figure.rows - output.printed
    if 0 < lost <= output.printed and same_picture(output.rows(), answer.rows(lost)):
        return Cause("cropped", {"count": lost}, "top" if lost > 1 else "first-row")
    return None


def last_columns_lost(evidence: Evidence) -> Cause | None:
    output, answer = evidence.output, evidence.answer
    width, columns = output.widest, answer.figure.columns
    if width < columns and same_picture(output.rows(), (row[:width] for row in answer.rows())):
        form = "last-column" if width == columns - 1 else "right"
        return Cause("cropped", {"printed": width, "columns": columns}, form)
    return None


def shifted(evidence: Evidence) -> Cause | None:
    output, answer = evidence.output, evidence.answer
    got, wanted = _first_mark(answer, output.rows()), _first_mark(answer, answer.rows())
    if not got or not wanted or got == wanted:
        return None
    down, across = got[0] - wanted[0], got[1] - wanted[1]

    def moved() -> Iterator[str]:
        yield from repeat("", down)
        for row in islice(answer.rows(), max(-down, 0), None):
            yield " " * across + answer.marks_only(row)[max(-across, 0) :]

    # Marks may be pushed off the grid, but only if most of the figure stays on it.
    figure = answer.figure
    is_slight = 4 * abs(down) < figure.rows and 4 * abs(across) < figure.columns
    is_whole = figure.piece.box.left + figure.origin[1] + across >= 0
    cropped = (row[: figure.columns] for row in islice(moved(), figure.rows))
    for picture, is_possible in ((moved(), is_slight or is_whole), (cropped, is_slight)):
        if is_possible and same_picture(map(answer.marks_only, output.rows()), picture):
            return Cause("shifted", {"down": down, "across": across})
    return None


def no_holes(evidence: Evidence) -> Cause | None:
    output, answer, found = evidence.output, evidence.answer, evidence.found
    if found.extra < found.cells:
        return None

    def filled(row: str) -> str:
        marks = answer.marks_only(row).rstrip(" ")
        inner = marks.lstrip(" ")
        return inner.replace(" ", inner[:1]).rjust(len(marks))

    is_solid = same_picture(map(answer.marks_only, output.rows()), map(filled, answer.rows()))
    return Cause("unmade-hole", form="all") if is_solid else None


def shallow(evidence: Evidence) -> Cause | None:
    """Whether the output is one smaller call, magnified or tiled to fill the figure."""
    answer, figure = evidence.answer, evidence.answer.figure
    first_mark = _first_mark(answer, answer.rows())
    if not first_mark or evidence.found.extra < evidence.found.cells:
        return None
    for call in calls_to(figure, *first_mark)[1:]:
        box = call.box
        if figure.rows % box.rows or figure.columns % box.columns or not call.piece.parts:
            continue
        down, across = figure.rows // box.rows, figure.columns // box.columns
        wide = ("".join(cell * across for cell in row) for row in answer.cells(box))
        magnified = (row for row in wide for _ in range(down))
        tiled = (row * across for _ in range(down) for row in answer.cells(box))
        for form, picture in (("magnified", magnified), ("tiled", tiled)):
            if same_picture(evidence.output.rows(), map(answer.printed, picture)):
                return Cause("shallow", form=form)
    return None


def rows_alike(evidence: Evidence) -> Cause | None:
    output, answer = evidence.output, evidence.answer
    alike = output.height == answer.figure.rows and _all_alike(output.rows())
    return Cause("rows-alike") if alike and not _all_alike(answer.rows()) else None


def blank_call(evidence: Evidence) -> Cause | None:
    """The largest call around the first difference whose box is blank, in a large figure."""
    focus = focus_of(evidence)
    if focus and not focus[0].path:
        return None  # the whole figure has been searched cell by cell
    output, answer, found = evidence.output, evidence.answer, evidence.found
    chain = calls_to(answer.figure, *evidence.first)
    blank = [call for call in chain[1:] if call.piece.parts]
    if found.missing < found.cells or not blank:
        return None
    top, _, bottom, _ = blank[0].box
    for number, row in enumerate(output.rows(top, bottom), top):
        blank = [
            call
            for call in blank
            if not call.box.top <= number < call.box.bottom
            or not answer.count_marks(row[call.box.left : call.box.right])
        ]
        if not blank:
            return None
    copy = Copy(blank[0].path, blank[0].box, None)
    return Cause("missing-block", about(chain[0], blank[0]), copies=(copy,))


def _all_alike(rows: Iterator[str]) -> bool:
    first = next(rows).rstrip(" ")
    return all(same_row(row, first) for row in rows)


def _first_mark(answer: Answer, rows: Iterable[str]) -> Cell | None:
    for number, row in enumerate(rows):
        if rest := answer.marks_only(row).lstrip(" "):
            return number, len(row) - len(rest)
    return None
