"""The piece table: a figure as plain data, from which the browser draws and explains it."""

from collections.abc import Mapping, Sequence

from fractal_gallery.core.figure import Figure
from fractal_gallery.core.pieces import Group, Piece, Run, Tile


def piece_table(figure: Figure) -> dict[str, object]:
    """Parts refer to earlier pieces by position, so the last piece is the whole figure."""
    return _frame(figure) | {"pieces": _entries(figure.pieces)}


def pooled_tables(figures: Mapping[int, Figure]) -> dict[str, object]:
    """Every size's table, with the pieces that they share given once. `root` is a position."""
    pool = list(dict.fromkeys(piece for figure in figures.values() for piece in figure.pieces))
    positions = {piece: position for position, piece in enumerate(pool)}
    frames = {n: _frame(each) | {"root": positions[each.piece]} for n, each in figures.items()}
    return {"pieces": _entries(pool), "frames": frames}


def chained_tables(figures: Sequence[Figure]) -> list[dict[str, object]]:
    """Each table has only the pieces that earlier ones lack. Positions run on through them all."""
    positions: dict[Piece, int] = {}
    spans = []
    for figure in figures:
        start = len(positions)
        for piece in figure.pieces:
            positions.setdefault(piece, len(positions))
        spans.append(slice(start, len(positions)))
    entries = _entries([*positions])
    return [
        _frame(figure) | {"root": positions[figure.piece], "pieces": entries[span]}
        for figure, span in zip(figures, spans, strict=True)
    ]


def _frame(figure: Figure) -> dict[str, object]:
    return {
        "rows": figure.rows,
        "columns": figure.columns,
        "origin": figure.origin,
        "padded": figure.padded,
        "background": figure.background,
        "cell": figure.cell,
    }


def _entries(pieces: Sequence[Piece]) -> list[dict[str, object]]:
    positions = {piece.digest: position for position, piece in enumerate(pieces)}
    entries = []
    for piece in pieces:
        entry: dict[str, object] = {"label": piece.label} if piece.label else {}
        if isinstance(piece, Run):
            entry["run"] = (piece.mark, piece.length, *piece.step)
        elif isinstance(piece, Group):
            entry["parts"] = [(row, col, positions[part.digest]) for row, col, part in piece.parts]
        elif isinstance(piece, Tile):
            entry |= {"tile": piece.rows, "anchor": (-piece.box.top, -piece.box.left)}
        entries.append(entry)
    return entries
