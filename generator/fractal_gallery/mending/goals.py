"""What a program should print for one input, and how near an output comes to that."""

from itertools import zip_longest
from typing import NamedTuple

STRAY_WEIGHT = 4
# The judge forgives blank lines at the end, but a fix should not rely on that.
TOO_MANY_NEWLINES = "\n" * 4


class Goal(NamedTuple):
    given: str
    """Standard input."""
    rows: list[str]
    is_padded: bool
    separator: str | None
    """A line that may follow the rows."""

    @property
    def cells(self) -> int:
        return len(self.rows) * max(map(len, self.rows))

    @property
    def side(self) -> int:
        return max(len(self.rows), *map(len, self.rows))

    def likeness(self, output: str) -> float:
        """1 for an output that the judge would accept, and down to 0 for one that is unlike it."""
        rows = output.rstrip("\n").split("\n")
        if len(rows) > len(self.rows) and rows[-1].rstrip(" ") == self.separator:
            rows.pop()
        shared = got_marks = wanted_marks = right_rows = 0
        for got, wanted in zip_longest(rows, self.rows, fillvalue=""):
            got_marks += len(got) - got.count(" ")
            wanted_marks += len(wanted) - wanted.count(" ")
            if self._is_right(got, wanted):
                right_rows += 1
                shared += len(wanted) - wanted.count(" ")
            else:
                shared += sum(a == b != " " for a, b in zip(got, wanted, strict=False))
        height = max(len(rows), len(self.rows))
        if right_rows == height and not output.endswith(TOO_MANY_NEWLINES):
            return 1
        # Stray marks count heavily, or filling every cell would look like progress.
        marks = shared / (wanted_marks + STRAY_WEIGHT * (got_marks - shared))
        return 0.7 * marks + 0.2 * right_rows / height + 0.09 * (len(rows) == height)

    def _is_right(self, got: str, wanted: str) -> bool:
        if self.is_padded or not wanted:
            return got.startswith(wanted) and not got[len(wanted) :].strip(" ")
        return got == wanted
