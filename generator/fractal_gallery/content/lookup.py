"""One pattern, found by name. No other rule is run, and no fault elsewhere is in the way."""

from pathlib import Path

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError, suggestion
from fractal_gallery.content.load import pattern_folders, read_site_settings
from fractal_gallery.content.model import Pattern
from fractal_gallery.content.patterns.folder import (
    read_aliases,
    read_pattern,
    read_pattern_settings,
)


class UnknownPattern(GalleryError):
    """The name is at fault, and not the gallery."""


def load_pattern(source: Path, name: str) -> Pattern:
    """The pattern with this slug or alias, in any letter case."""
    source = source.resolve()
    read_site_settings(source, Complaints())  # raises if this is no gallery, or a newer one
    folder = _folder_named(name, source)
    complaints = Complaints()
    with complaints.gathered():
        pattern = read_pattern(folder, source, complaints)
    complaints.raise_any()
    return pattern


def _folder_named(name: str, source: Path) -> Path:
    wanted = name.strip().lower()
    slugs = {folder.name.lower(): folder for folder in pattern_folders(source)}
    if wanted in slugs:
        return slugs[wanted]
    owners: dict[str, list[Path]] = {}
    unreadable = Complaints()
    for folder in slugs.values():
        with unreadable.gathered():
            for alias in read_aliases(read_pattern_settings(folder, source, unreadable)):
                owners.setdefault(alias, []).append(folder)
    match owners.get(wanted):
        case [only]:
            return only
        case [first, second, *_]:
            message = f'The name "{wanted}" is taken by the pattern {first.name}. Choose another.'
            raise GalleryError(Complaint(message, second / "pattern.toml", "aliases"))
    if unreadable:
        doubt = f'No pattern is named "{name}", unless it is one whose aliases cannot be read:'
        raise GalleryError(doubt, *unreadable)
    remedy = suggestion(name, [*slugs, *owners]) or ' "fractal-gallery list" shows them all.'
    raise UnknownPattern(f'No pattern is named "{name}".{remedy}')
