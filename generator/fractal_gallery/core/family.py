"""A family: a pattern's sizes, which share their pieces, and the one format that carries them.

As JSON, a family is {"pieces": [entry, ...], "sizes": [size, ...]}.

An entry has a `label` if its piece has one, and is one of:
    {"tile": [row, ...], "anchor": [row, column]}
    {"run": [mark, length, down, across]}
    {"parts": [[row, column, position], ...]}, where a position is that of an earlier entry
A size has its `n`, the position of its `root` piece, and the figure's other facts.

templates/scripts/figure/ reads and writes the same format.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from fractal_gallery.core.figure import Figure
from fractal_gallery.core.limits import FigureError
from fractal_gallery.core.pieces import Group, Piece, Run, Tile

Entry = dict[str, Any]


class Family(Mapping[int, Figure]):
    """Each size's figure, smallest first."""

    def __init__(self, figures: Mapping[int, Figure]) -> None:
        self._figures = dict(sorted(figures.items()))

    def __getitem__(self, n: int) -> Figure:
        return self._figures[n]

    def __iter__(self) -> Iterator[int]:
        return iter(self._figures)

    def __len__(self) -> int:
        return len(self._figures)

    def only(self, *sizes: int) -> "Family":
        return Family({n: self[n] for n in sizes})

    def as_data(self) -> dict[str, object]:
        table = PieceTable()
        sizes = [
            {
                "n": n,
                "root": table.add(figure.piece),
                "rows": figure.rows,
                "columns": figure.columns,
                "origin": figure.origin,
                "padded": figure.padded,
                "background": figure.background,
                "cell": figure.cell,
            }
            for n, figure in self.items()
        ]
        return {"pieces": table.entries, "sizes": sizes}


class PieceTable:
    """Pieces as entries. Each is written once, after all that it holds."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._positions: dict[str, int] = {}

    def add(self, piece: Piece) -> int:
        """Returns the piece's position."""
        if piece.digest not in self._positions:
            entry: Entry = {"label": piece.label} if piece.label else {}
            match piece:
                case Tile():
                    entry |= {"tile": piece.rows, "anchor": (-piece.box.top, -piece.box.left)}
                case Run():
                    entry["run"] = (piece.mark, piece.length, *piece.step)
                case Group():
                    entry["parts"] = [(row, col, self.add(part)) for row, col, part in piece.parts]
                case _:
                    raise FigureError(
                        "A bare Piece draws nothing. Make it a Tile, a Run or a Group."
                    )
            self._positions[piece.digest] = len(self.entries)
            self.entries.append(entry)
        return self._positions[piece.digest]


def read_entries(entries: Iterable[Entry], pieces: list[Piece]) -> None:
    """Adds their pieces to `pieces`, which holds those of the table's earlier entries."""
    for entry in entries:
        label = entry.get("label")
        if "tile" in entry:
            pieces.append(Tile(entry["tile"], anchor=entry["anchor"], label=label))
        elif "run" in entry:
            mark, length, down, across = entry["run"]
            pieces.append(Run(mark, length, step=(down, across), label=label))
        else:
            parts = [(row, column, pieces[position]) for row, column, position in entry["parts"]]
            pieces.append(Group(parts, label=label))
