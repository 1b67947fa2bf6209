"""Each note's address under notes/, from its path there."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePath

from fractal_gallery.base.errors import Complaint, Complaints
from fractal_gallery.base.filenames import legible
from fractal_gallery.base.windows_names import DEVICE
from fractal_gallery.content.model import Note
from fractal_gallery.content.notes.names import is_readme
from fractal_gallery.content.slugs import slugify

# Anything but a letter, a digit, and what only divides words.
_SIGN = re.compile(r"[^\w\s.-]")


def with_addresses(notes: Sequence[Note], folder: Path, complaints: Complaints) -> Iterator[Note]:
    """Beside `A-B.md`, which is at a-b/, `A+B.md` has its sign spelt out: a-plus-b/."""
    paths = {note: legible(note.document.path.relative_to(folder)) for note in notes}
    owners: dict[str, Note] = {}
    for note in sorted(notes, key=lambda note: _count_signs(paths[note])):
        names = _names(paths[note])
        slug = _slug(names)
        if slug in owners:
            slug = _slug([*names[:-1], *map(_spelt_out, names[-1:])])
        if (owner := owners.setdefault(slug, note)) is not note:
            twin = paths[owner].as_posix()
            message = f'This and "{twin}" would share the address {slug}/. Rename one.'
            complaints.append(Complaint(message, note.document.path))
    slugs = {note: slug for slug, note in owners.items()}
    return (replace(note, slug=slugs[note]) for note in notes if note in slugs)


def _names(path: PurePath) -> list[str]:
    names = path.parent.parts if is_readme(path) else (*path.parent.parts, path.stem)
    return [unicodedata.normalize("NFKC", name) for name in names]


def _slug(names: list[str]) -> str:
    slugs = map(slugify, names)
    return "/".join(f"{slug}-note" if DEVICE.fullmatch(slug) else slug for slug in slugs)


def _count_signs(path: PurePath) -> int:
    return len(_SIGN.findall("".join(_names(path))))


def _spelt_out(name: str) -> str:
    return _SIGN.sub(lambda sign: f" {unicodedata.name(sign[0], '').removesuffix(' SIGN')} ", name)
