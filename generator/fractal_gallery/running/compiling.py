"""A source file made ready to run, in a temporary folder, as a judge would compile it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fractal_gallery.base.reading import read_code
from fractal_gallery.running.languages import BY_SUFFIX, Language


class Runnable(NamedTuple):
    command: Sequence[str]
    language: Language | None = None
    code: str | None = None
    folder: Path | None = None
    """The temporary folder that it was compiled in. This is cut out of its messages."""


@contextmanager
def compiled(source: Path) -> Iterator[Runnable]:
    """`source` ready to run, for as long as the block lasts."""
    code, suffix = read_code(source), source.suffix.lower()
    language = BY_SUFFIX[suffix]
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = Path(folder, source.stem + suffix).resolve()
        yield Runnable(language.prepare(copy, code), language, code, copy.parent)
