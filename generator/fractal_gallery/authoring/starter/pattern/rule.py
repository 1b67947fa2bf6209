from functools import cache

from fractal_gallery import Piece, Tile, stamp

# Each # becomes a copy of the smaller figure, and each dot a blank of the same size.
MASK = [
    ".#.",
    "###",
    ".#.",
]


@cache
def figure(n: int) -> Piece:
    if n == 0:
        return Tile("*", label="n=0")
    return stamp(MASK, figure(n - 1), label=f"n={n}")
