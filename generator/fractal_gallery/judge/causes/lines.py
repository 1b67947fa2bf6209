"""A straight line that a call draws itself, beside its children."""

from fractal_gallery.core.pieces import Run
from fractal_gallery.judge.causes.closeup import Closeup
from fractal_gallery.judge.causes.evidence import Cause


def broken_line(closeup: Closeup) -> Cause | None:
    """Whether all that is missing lies on one line, with no more strays than that line has."""
    lost = closeup.wanted.keys() - closeup.got.keys()
    strays = len(closeup.differing()) - len(lost)
    for down, across, line in closeup.call.piece.parts if lost else ():
        if line.label or not isinstance(line, Run) or strays > line.length:
            continue
        row, column = closeup.call.row + down, closeup.call.column + across
        cells = [(row + i * line.step[0], column + i * line.step[1]) for i in range(line.length)]
        if lost <= set(cells):
            ends = {"row": row, "column": column, "to_row": cells[-1][0], "to_column": cells[-1][1]}
            facts = {**ends, "count": len(lost), "total": line.length}
            return Cause("broken-line", facts, "astray" if strays else "")
    return None
