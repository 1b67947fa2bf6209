"""What a note takes from the folder that it lies in: its place in the index, and its programs."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError
from fractal_gallery.base.filenames import legible
from fractal_gallery.base.reading import read_text
from fractal_gallery.content.model import Draft, Note, Program
from fractal_gallery.content.patterns.programs import PROGRAM_LANGUAGES

# The editor of the try page takes no more.
MAX_PROGRAM_LENGTH = 100_000


def filed(notes: Sequence[Note], source: Path) -> Iterator[Note]:
    """A README that is its folder's only note stands for it, and so is filed one folder up."""
    notes_depth = len(source.parts) + 1
    places = [legible(note.document.path.parent).parts[notes_depth:] for note in notes]
    held = Counter(place[: depth + 1] for place in places for depth in range(len(place)))
    for note, place in zip(notes, places, strict=True):
        folders = place[:-1] if _is_readme(note) and held[place] == 1 else place
        yield replace(note, folder=tuple(unicodedata.normalize("NFKC", name) for name in folders))


def with_programs(
    notes: Iterable[Note], drafts: Iterable[Draft], files: Iterable[Path], warnings: Complaints
) -> Iterator[Note]:
    programs = defaultdict(list)
    for path in files:
        if path.suffix.lower() in PROGRAM_LANGUAGES:
            programs[path.parent].append(path)
    private = {draft.path.parent: draft for draft in drafts}
    for note in notes:
        folder = note.document.path.parent
        # The README of notes/ itself opens the index, and what lies beside it is tooling.
        beside = programs[folder] if _is_readme(note) and note.slug else []
        if beside and folder in private:
            message = (
                "The programs beside this draft are not shown, since they may be its own. "
                "Move it, with any that are, into a folder named drafts."
            )
            warnings.append(Complaint(message, private[folder].path, kind="Programs"))
            beside = []
        yield replace(note, programs=tuple(_read(beside, warnings)))


def _read(paths: Iterable[Path], warnings: Complaints) -> Iterator[Program]:
    for path in paths:
        try:
            code = read_text(path)
        except GalleryError as error:
            message = f"Not shown. {error.complaints[0].message}"
            warnings.append(error.complaints[0]._replace(message=message, kind="Programs"))
            continue
        if len(code) > MAX_PROGRAM_LENGTH:
            message = f"Not shown: it has over {MAX_PROGRAM_LENGTH:,} characters. Link to it."
            warnings.append(Complaint(message, path, kind="Programs"))
        elif code.strip():
            yield Program(path, PROGRAM_LANGUAGES[path.suffix.lower()], code.rstrip() + "\n")


def _is_readme(note: Note) -> bool:
    return note.document.path.stem.lower() == "readme"
