"""What a link in a document points at: a pattern, a note or a file."""

import posixpath
import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from fractal_gallery.base.errors import GalleryError, suggestion
from fractal_gallery.base.filenames import legible
from fractal_gallery.content.catalogue import Listed, catalogue
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.tree import Node
from fractal_gallery.content.model import Draft, Gallery, Note, Pattern
from fractal_gallery.content.notes.folder import MARKDOWN

Target = Note | Draft | Path

# A slip of a letter or two.
_LIKENESS = 0.8


class PatternTarget(NamedTuple):
    pattern: Pattern
    n: int | None


def pattern_target(gallery: Gallery, document: Document, link: Node) -> PatternTarget | None:
    """Where `[[name]]` or `[[name/size]]` leads. A wrong size is an error even in a note."""
    parts = re.fullmatch(r"([^/]+)(?:/ ?(-?[0-9]{1,30})?/?)?", link.attributes.get("target", ""))
    pattern = gallery.find(parts[1]) if parts else None
    if not (parts and pattern):
        return None
    n = int(parts[2]) if parts[2] else None
    # A pattern without figures has a broken rule, which is reported by itself.
    if n is not None and pattern.figures and n not in pattern.figures:
        raise GalleryError(document.complaint("", pattern.refusal(n), link))
    return PatternTarget(pattern, n)


def bundled_target(target: str) -> Listed | None:
    """The bundled pattern or note that a link names, whether or not the gallery has it."""
    name = _fold(unquote(target))
    return catalogue().get(name.partition("/")[0]) or catalogue().get(posixpath.basename(name))


class _Index(NamedTuple):
    by_path: dict[str, Target]
    by_name: dict[str, Target]


class Vault:
    """Finds notes and their files by path or by name, as note apps do."""

    def __init__(self, gallery: Gallery) -> None:
        self._source = gallery.source
        self._published = self._index(
            [(path, (), path) for path in gallery.attachments]
            + [(note.document.path, (note.title, *note.aliases), note) for note in gallery.notes]
        )
        self._drafts = self._index([(draft.path, draft.names, draft) for draft in gallery.drafts])
        names = {*self._published.by_name, *gallery.names}
        self._by_start, self._by_end = sorted(names), sorted(name[::-1] for name in names)

    def find(self, document: Document, target: str) -> Target | None:
        """Relative to the document if that exists, and else anywhere by the end of its path."""
        name = _fold(unquote(target).replace("\\", "/"))
        folder = posixpath.dirname(self._key(document.path))
        path = posixpath.normpath(posixpath.join(folder, name))
        for by_path, by_name in (self._published, self._drafts):
            if found := by_path.get(path) or by_name.get(name.strip("/")):
                return found
        return None

    def suggest(self, target: str) -> str:
        # A typo spares the start or the end of a name, so only its neighbours need comparing.
        name = posixpath.basename(re.sub(r"/\d*$", "", _fold(unquote(target))))[:100]
        starts, ends = _around(self._by_start, name), _around(self._by_end, name[::-1])
        return close_name(name, [*starts, *(end[::-1] for end in ends)])

    def _index(self, targets: Sequence[tuple[Path, Sequence[str], Target]]) -> _Index:
        index = _Index({}, {})
        for path, _, target in targets:
            key = self._key(path)
            index.by_path[key] = target
            if posixpath.basename(key) == "readme" and not isinstance(target, Path):
                index.by_path.setdefault(posixpath.dirname(key), target)
        for key in sorted(index.by_path, key=len):
            folders = key.split("/")
            for start in range(len(folders)):
                index.by_name.setdefault("/".join(folders[start:]), index.by_path[key])
        for _, names, target in targets:
            for name in names:
                index.by_name.setdefault(_fold(name), target)
        return index

    def _key(self, path: Path) -> str:
        return _fold("/".join(legible(path).parts[len(self._source.parts) :]))


def close_name(name: str, known: Iterable[str]) -> str:
    """A suggestion, if the name can be a typo. Week 3 is no typo for week 4."""
    numbers = re.findall(r"\d+", name)
    alike = (each for each in known if re.findall(r"\d+", each) == numbers)
    return suggestion(name, alike, _LIKENESS)


def _fold(name: str) -> str:
    name = unicodedata.normalize("NFKC", name).strip().lower()
    stem, extension = posixpath.splitext(name)
    return stem if extension in MARKDOWN else name


def _around(names: list[str], name: str) -> list[str]:
    position = bisect(names, name)
    return names[max(position - 10, 0) : position + 10]
