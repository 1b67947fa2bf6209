"""Bundled patterns, copied into a gallery of one's own."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from fractal_gallery.base.errors import Complaint, Complaints
from fractal_gallery.base.reading import entries
from fractal_gallery.base.writing import new_folder
from fractal_gallery.content.model import Pattern


def require_free_names(patterns: Iterable[Pattern], taken: Mapping[str, Path]) -> None:
    complaints = Complaints()
    for pattern in patterns:
        for name in (pattern.slug, *pattern.aliases):
            if owner := taken.get(name):
                message = (
                    f'Nothing was added: {pattern.slug} needs the name "{name}", which this '
                    "pattern has. Give it another."
                )
                complaints.append(Complaint(message, owner))
    complaints.raise_any()


def copy_pattern(pattern: Pattern, source: Path) -> Path:
    folder = entries(source).get("patterns", source / "patterns") / pattern.slug
    with new_folder(folder) as unfinished:
        _copy(pattern.folder, unfinished)
    return folder


def _copy(original: Path, copy: Path) -> None:
    """Copies bytes only, since an installed package may be read-only. Skips compiled files."""
    if original.is_file():
        copy.write_bytes(original.read_bytes())
    elif original.name != "__pycache__":
        copy.mkdir(exist_ok=True)
        for path in entries(original).values():
            _copy(path, copy / path.name)
