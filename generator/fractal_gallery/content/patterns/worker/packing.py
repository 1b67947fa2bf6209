"""Pieces as plain data, to leave the worker. One that several sizes share is sent only once.

Pickle would not do: a rule may define its own subclass, nest pieces deeper than pickle recurses,
or make a million equal ones.
"""

from typing import Any

from fractal_gallery.content.patterns.results import Caller
from fractal_gallery.core.limits import FigureError
from fractal_gallery.core.pieces import Group, Piece, Run, Tile

# A piece's digest, and by digest the new pieces that it needs, each after all that it holds.
Packed = tuple[str, dict[str, list[Any]]]


class Packer:
    def __init__(self) -> None:
        self._sent: set[str] = set()

    def pack(self, root: Piece) -> Packed:
        new = {}

        def visit(piece: Piece) -> None:
            if piece.digest not in self._sent:
                self._sent.add(piece.digest)
                for part in piece.parts:
                    visit(part.piece)
                new[piece.digest] = _describe(piece)

        visit(root)
        return root.digest, new


class Unpacker:
    def __init__(self) -> None:
        self._pieces: dict[str, Piece] = {}

    def unpack(self, packed: Packed) -> Piece:
        root, new = packed
        for digest, description in new.items():
            self._pieces[digest] = self._make(description)
        return self._pieces[root]

    def _make(self, description: list[Any]) -> Piece:
        match description:
            case ["tile", label, rows, anchor]:
                return Tile(rows, anchor=anchor, label=label)
            case ["run", label, mark, length, step]:
                return Run(mark, length, step=step, label=label)
        kind, label, places = description
        parts = [(row, column, self._pieces[digest]) for row, column, digest in places]
        return Caller(parts, label=label) if kind == "caller" else Group(parts, label=label)


def _describe(piece: Piece) -> list[Any]:
    match piece:
        case Tile():
            return ["tile", piece.label, piece.rows, (-piece.box.top, -piece.box.left)]
        case Run():
            return ["run", piece.label, piece.mark, piece.length, piece.step]
        case Group():
            places = [(row, column, inner.digest) for row, column, inner in piece.parts]
            return ["caller" if isinstance(piece, Caller) else "group", piece.label, places]
    raise FigureError("A bare Piece draws nothing. Make it a Tile, a Run or a Group.")
