"""Every file under a folder, with what its place says of publishing it."""

from collections.abc import Iterator
from pathlib import Path

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError
from fractal_gallery.base.reading import entries, is_inside
from fractal_gallery.content.model import Gallery, SourceFile
from fractal_gallery.content.notes.privacy.places import VUEPRESS_PUBLIC, private_place

_NOT_FOLLOWED = "Left out: a link is followed only to a file in the source folder. Copy it in."


def walk(path: Path, gallery: Gallery, warnings: Complaints) -> Iterator[SourceFile]:
    """Drafts are found too, to tell a link to one from a typo. No fault among them matters."""
    is_link = path.is_symlink()
    if is_link and (path.is_dir() or not is_inside(path, gallery.source)):
        if not _is_in_drafts(path.parent, gallery):
            warnings.append(Complaint(_NOT_FOLLOWED, path, kind="Linked files"))
    elif path.is_file():
        yield SourceFile(path, path.resolve() if is_link else path, private_place(path, gallery))
    else:
        try:
            inside = entries(path)
        except (GalleryError, OSError):
            if not _is_in_drafts(path, gallery):
                raise
            return
        for inner in inside.values():
            yield from walk(inner, gallery, warnings)
        if (served := path / VUEPRESS_PUBLIC).is_dir() and not served.parent.is_symlink():
            yield from (file for file in walk(served, gallery, warnings) if not file.is_markdown)


def _is_in_drafts(folder: Path, gallery: Gallery) -> bool:
    place = private_place(folder, gallery) if folder != gallery.source else None
    return bool(place and place.is_sure)
