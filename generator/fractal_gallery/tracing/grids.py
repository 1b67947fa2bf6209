"""Variables that look like a grid or a list of rows, and how each of them changes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fractal_gallery.tracing.values import PLAIN, ROWS

Shape = Sequence[int]
Row = Sequence[Any]


class Author(NamedTuple):
    """The call and the line that made a change, and the first step at which it shows."""

    step: int
    call: int
    line: int


def looks_like_grid(value: Row, shape: Shape) -> bool:
    """A figure of one row may also be kept in a flat list."""
    if not value:
        return False
    if type(value[0]) in ROWS:
        return not value[0] or type(value[0][0]) in PLAIN
    return shape[0] == 1 and type(value[0]) in PLAIN


class Grid:
    """One variable. Its changes are found by comparing it with a copy."""

    def __init__(self, name: str, shape: Shape) -> None:
        self.name = name
        self.rows: list[Row] = []
        self.changes: list[tuple[Author, int, Row]] = []
        """Each change gives a row's number and the whole row after it."""
        self._shape = shape
        # Many programs make a grid for the largest size, and use only a corner of it.
        self._height, self._width = (3 * side + 8 for side in shape)

    @property
    def has_changed(self) -> bool:
        """Whether anything has been written to it since the line that made it."""
        return bool(self.changes) and self.changes[0][0] != self.changes[-1][0]

    def compare(self, value: Row, author: Author) -> None:
        if value == self.rows:
            return
        rows = self._copy(value)
        if rows == self.rows:
            return
        for number in range(max(len(rows), len(self.rows))):
            row = rows[number] if number < len(rows) else ""
            if number >= len(self.rows) or row != self.rows[number]:
                self.changes.append((author, number, row))
        self.rows = rows

    def _copy(self, value: Row) -> list[Row]:
        if self._shape[0] == 1 and value and _is_cell(value[0]):
            return [value[: self._width]]
        return [row[: self._width] if type(row) in ROWS else "" for row in value[: self._height]]


def _is_cell(item: Any) -> bool:
    return len(item) == 1 if type(item) is str else type(item) in PLAIN
