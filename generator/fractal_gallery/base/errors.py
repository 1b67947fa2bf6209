"""What is wrong, where, and what to do about it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base.filenames import legible

_LIKENESS = 0.6


class Complaint(NamedTuple):
    message: str
    path: Path | None = None
    where: int | str | None = None
    """A line number or a key."""
    kind: str = ""
    """The heading that a warning is listed under, with others like it."""

    def __str__(self) -> str:
        if self.path is None:
            return self.message
        line = f":{self.where}" if isinstance(self.where, int) else ""
        key = f"{self.where}: " if isinstance(self.where, str) else ""
        return f"{shown(self.path)}{line}: {key}{self.message}"


class GalleryError(Exception):
    """One or more complaints that the user can act on. Shown as they are, with no traceback."""

    def __init__(self, *complaints: Complaint | str) -> None:
        super().__init__(*complaints)
        self.complaints = tuple(
            dict.fromkeys(Complaint(each) if isinstance(each, str) else each for each in complaints)
        )

    def __str__(self) -> str:
        return "\n".join(map(str, self.complaints))

    @property
    def problems(self) -> tuple[Complaint, ...]:
        """The public name of `complaints`. Inside the package, "problem" means an exercise."""
        return self.complaints


class Complaints(list[Complaint]):
    """Gathers complaints, so that an author sees them all in one run."""

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except GalleryError as error:
            self.extend(error.complaints)

    def raise_any(self) -> None:
        if self:
            raise GalleryError(*self)


def closest(name: str, known: Iterable[str], likeness: float = _LIKENESS) -> str | None:
    close = get_close_matches(name.casefold(), list(known), n=1, cutoff=likeness)
    return close[0] if close else None


def suggestion(name: str, known: Iterable[str], likeness: float = _LIKENESS) -> str:
    """A sentence that offers the closest known name, led by a space; or nothing."""
    close = closest(name, known, likeness)
    return "" if close is None else f' Did you mean "{close}"?'


def grouped(warnings: Iterable[Complaint]) -> Iterator[str]:
    """A paragraph for each kind of warning. One that is alone of its kind is a single line."""
    kinds: dict[str | Complaint, list[Complaint]] = {}
    for warning in warnings:
        kinds.setdefault(warning.kind or warning, []).append(warning)
    for kind, alike in kinds.items():
        heading = [f"{kind} ({len(alike):,})"] if len(alike) > 1 else []
        yield "\n  ".join([*heading, *map(str, alike)])


def line_of(words: str, text: str) -> int | None:
    """The line on which `words` first stand in `text`, if they do."""
    position = text.find(words)
    return text.count("\n", 0, position) + 1 if position >= 0 else None


def shown(path: Path) -> str:
    """A path as the user would type it."""
    here = Path.cwd()
    return str(legible(path.relative_to(here) if path.is_relative_to(here) else path))
