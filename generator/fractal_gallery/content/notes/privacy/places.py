"""What a file's place says of publishing it. A symbolic link is judged by its target too."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from fractal_gallery.base.filenames import legible
from fractal_gallery.content.model import Gallery, PrivatePlace
from fractal_gallery.content.notes.privacy.marks import Mark
from fractal_gallery.content.notes.privacy.settings import as_seen
from fractal_gallery.content.notes.privacy.words import has_private_word

# The one thing under a dot that is meant for readers.
VUEPRESS_PUBLIC = ".vuepress/public"

# Matched against the end of a path from the source folder.
_SURELY = re.compile(
    r"""(?:^|/)(?:_?drafts|\.[^/]*)$ | ^patterns/_[^/]*$
    # Logseq's copy of an older version, which has the same settings as the page itself.
    | /logseq/.*/\d{4}-\d\d-\d\dt\d\d_\d\d_[^/]*$""",
    re.VERBOSE,
)
_LOGSEQ_BACKUPS = ("/logseq/bak", "/logseq/version-files")


def private_place(path: Path, gallery: Gallery) -> PrivatePlace | None:
    """The place that marks a file as private: a sure one if there is one, and the innermost."""
    places = (
        place
        for place in _private_places(path, gallery.source)
        if place.is_sure or not _mark(place).is_among(gallery.not_private)
    )
    return max(places, key=lambda place: place.is_sure, default=None)


def in_folder_names(path: Path, source: Path) -> Iterator[Mark]:
    return map(_mark, _private_places(path, source))


def _mark(place: PrivatePlace) -> Mark:
    return Mark(legible(place.path).name, "it lies in a folder named")


def _private_places(path: Path, source: Path) -> Iterator[PrivatePlace]:
    for each in (path.resolve(), path) if path.is_symlink() else (path,):
        if _SURELY.search(_name_of(each, source)):
            yield PrivatePlace(each, is_sure=True)
        yield from _private_folders(each.parent, source)


@lru_cache(maxsize=256)
def _private_folders(folder: Path, source: Path) -> tuple[PrivatePlace, ...]:
    if folder == source:
        return ()
    name = _name_of(folder, source)
    if name.endswith(f"/{VUEPRESS_PUBLIC}"):
        return _private_folders(folder.parent.parent, source)
    outer = _private_folders(folder.parent, source)
    is_sure = bool(_SURELY.search(name))
    if is_sure or name.endswith(_LOGSEQ_BACKUPS) or has_private_word(name.rpartition("/")[2]):
        return (PrivatePlace(folder, is_sure), *outer)
    return outer


def _name_of(path: Path, source: Path) -> str:
    return as_seen("/".join(legible(path).parts[len(source.parts) :])).lower()
