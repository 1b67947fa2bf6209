"""What a file's place says of publishing it. A symbolic link is judged by its target too."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from fractal_gallery.base.filenames import legible
from fractal_gallery.content.model import PrivatePlace
from fractal_gallery.content.notes.private_settings import as_seen

# Matched against the end of a path from the source folder.
_SURELY = re.compile(
    r"""(?:^|/)(?:_?drafts|\.[^/]*)$ | ^patterns/_[^/]*$
    # Logseq's copy of an older version, which has the same settings as the page itself.
    | /logseq/.*/\d{4}-\d\d-\d\dt\d\d_\d\d_[^/]*$""",
    re.VERBOSE,
)
_PERHAPS = re.compile(
    r"""/[^/]* (?<![^\W\d_])(?:drafts?|private|비공개|초안)(?![a-z]) [^/]*$
    | /logseq/(?:bak|version-files)$""",
    re.VERBOSE,
)


def private_place(path: Path, source: Path) -> PrivatePlace | None:
    """The place that marks a file as private: a sure one if there is one, and the innermost."""
    paths = (path.resolve(), path) if path.is_symlink() else (path,)
    places = (place for each in paths for place in _private_places(each, source))
    return max(places, key=lambda place: place.is_sure, default=None)


def _private_places(path: Path, source: Path) -> Iterator[PrivatePlace]:
    if _SURELY.search(_name_of(path, source)):
        yield PrivatePlace(path, is_sure=True)
    yield from _private_folders(path.parent, source)


@lru_cache(maxsize=256)
def _private_folders(folder: Path, source: Path) -> tuple[PrivatePlace, ...]:
    if folder == source:
        return ()
    name, outer = _name_of(folder, source), _private_folders(folder.parent, source)
    is_sure = bool(_SURELY.search(name))
    return (PrivatePlace(folder, is_sure), *outer) if is_sure or _PERHAPS.search(name) else outer


def _name_of(path: Path, source: Path) -> str:
    return as_seen("/".join(legible(path).parts[len(source.parts) :])).lower()
