"""What a hypothesis is given, and what it gives back."""

from collections.abc import Mapping
from typing import NamedTuple

from fractal_gallery.core.figure import Figure
from fractal_gallery.core.pieces import Box
from fractal_gallery.judge.answer import Answer
from fractal_gallery.judge.compare import Comparison
from fractal_gallery.judge.output import Output

TEXT_SHOWN = 40

Cell = tuple[int, int]
Facts = Mapping[str, str | int]


class Evidence(NamedTuple):
    output: Output
    answer: Answer
    found: Comparison
    first: Cell
    sizes: Mapping[int, Figure]
    """The pattern's other sizes."""


class Copy(NamedTuple):
    """`found` is None for a missing copy. An extra one has no `belongs`, and its parent's path."""

    path: tuple[int, ...]
    belongs: Box | None
    found: Box | None


class Cause(NamedTuple):
    """`name` is the diagnosis. `form` tells its variants apart, and `facts` fill in the wording."""

    name: str
    facts: Mapping[str, str | int] = {}
    form: str = ""
    copies: tuple[Copy, ...] = ()
