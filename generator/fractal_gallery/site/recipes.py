"""A recipe is a text that changes whenever the file that is drawn from it may change."""

from hashlib import sha256
from pathlib import Path

import numpy
import PIL

from fractal_gallery.core.figure import Figure

# All of the generator counts as drawing code, so that no module can be forgotten.
_SOURCES = sorted(Path(__file__).parents[1].rglob("*.py"), key=Path.as_posix)
_DRAWN_BY = sha256(
    b"".join(path.read_bytes() for path in _SOURCES)
    + f"{numpy.__version__} {PIL.__version__}".encode()
).hexdigest()


def recipe_for(figure: Figure, fragment: str = "") -> str:
    return recipe_of(figure.digest + fragment)


def recipe_of(digest: str) -> str:
    return digest + _DRAWN_BY
