"""Which patterns a gallery has and which names they take, even while some are broken."""

import re
from pathlib import Path

from fractal_gallery.base.errors import Complaints
from fractal_gallery.base.reading import entries, read_source
from fractal_gallery.content.load import pattern_folders
from fractal_gallery.content.model import Gallery, Pattern
from fractal_gallery.content.patterns.folder import read_aliases, read_pattern_settings


def sound_patterns(gallery: Gallery) -> list[Pattern]:
    """The patterns that no warning is about."""
    faulty = [warning.path for warning in gallery.warnings if warning.path]
    return [
        pattern
        for pattern in gallery.patterns
        if not any(path.is_relative_to(pattern.folder) for path in faulty)
    ]


def taken_names(source: Path) -> dict[str, Path]:
    """The folder of the pattern that has each slug and alias. No rule is run."""
    folders = pattern_folders(source)
    aliases = {alias: folder for folder in folders for alias in _aliases(folder, source)}
    return aliases | {folder.name.lower(): folder for folder in folders}


def _aliases(folder: Path, source: Path) -> tuple[str, ...]:
    if not (settings := entries(folder).get("pattern.toml")):
        return ()
    complaints = Complaints()
    with complaints.gathered():
        aliases = read_aliases(read_pattern_settings(folder, source, complaints))
    if not complaints:
        return aliases
    # The aliases cannot be read, so any word in the file may be one.
    return tuple(re.findall("[a-z0-9-]+", read_source(settings, source).lower()))
