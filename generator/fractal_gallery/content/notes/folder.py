"""The notes/ folder, sorted into notes to publish, drafts, and the files that they may show."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base import reading
from fractal_gallery.base.errors import Complaint, Complaints, GalleryError
from fractal_gallery.base.reading import MAX_TEXT_BYTES, entries
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.pictures import set_aside
from fractal_gallery.content.model import Draft, Gallery, Note, SourceFile
from fractal_gallery.content.notes.addresses import with_addresses
from fractal_gallery.content.notes.front_matter import FrontMatter
from fractal_gallery.content.notes.note import make_note
from fractal_gallery.content.notes.privacy.decision import is_held_back
from fractal_gallery.content.notes.privacy.marks import HeldBack
from fractal_gallery.content.notes.walking import walk

# Room for 20 MB of pictures, which base64 makes a third longer.
MAX_NOTE_BYTES = 30_000_000

# As in `cover: my photo.png`.
_NAMED_FILE = re.compile(r"""(?:^|[:=,\[])[ "'-]*+([^\n:=,"'\[\]]+\.\w{2,4})\b""", re.MULTILINE)


class _Saved(NamedTuple):
    readings: list[str]
    """Its text, and then, if the encoding is a guess, what it says in the likeliest others."""
    pictures: dict[str, str]
    doubts: tuple[Complaint, ...] = ()
    refusal: GalleryError | None = None
    """Why it cannot be published. A draft stops no build, so this waits until it is none."""


def read_notes(
    gallery: Gallery, held: HeldBack, complaints: Complaints, warnings: Complaints
) -> tuple[tuple[Note, ...], tuple[Draft, ...], tuple[SourceFile, ...]]:
    """The notes to publish, those held back, and every other file beside them."""
    folder = entries(gallery.source).get("notes", gallery.source / "notes")
    notes, drafts, others = [], [], []
    for file in _files(folder, gallery, warnings):
        if not file.is_markdown:
            others.append(file)
            continue
        with complaints.gathered():
            if isinstance(note := _read(file, gallery, held, warnings), Draft):
                drafts.append(note)
            else:
                notes.append(note)
    return tuple(with_addresses(notes, folder, complaints)), tuple(drafts), tuple(others)


def _files(folder: Path, gallery: Gallery, warnings: Complaints) -> Iterator[SourceFile]:
    yield from walk(folder, gallery, warnings)
    if beside := entries(gallery.source).get("drafts"):
        yield from walk(beside, gallery, Complaints())


def _read(file: SourceFile, gallery: Gallery, held: HeldBack, warnings: Complaints) -> Note | Draft:
    saved = _as_saved(file.path)
    readings = [FrontMatter(text[: 2 * MAX_TEXT_BYTES]) for text in saved.readings]
    front = readings[0]
    if is_held_back(file, readings, gallery, held, warnings):
        headings = re.findall(r"(?m)^# +(.*)", front.body)[:1]
        names = (front.text("title"), *front.names("aliases"), *headings)
        named_files = tuple(_NAMED_FILE.findall(front.block))
        return Draft(file.path, names, front.whole_text[:MAX_TEXT_BYTES], named_files)
    if saved.refusal:
        raise saved.refusal
    warnings += saved.doubts
    language = front.text("lang")[:2].lower()
    document = Document(file.path, language, front.body, is_note=True, pictures=saved.pictures)
    return make_note(document, front, warnings)


def _as_saved(path: Path) -> _Saved:
    try:
        data = reading.read_start(path, MAX_NOTE_BYTES + 1)
    except GalleryError as error:
        return _Saved([""], {}, refusal=error)
    if too_large := len(data) > MAX_NOTE_BYTES:
        data = data[:MAX_TEXT_BYTES]
    try:
        (text, doubts), refusal = reading.decode(data, path), None
    except GalleryError as error:
        # Its settings still say whether it is a draft: nearly every encoding leaves ASCII legible.
        text, doubts, refusal = _read_as("utf-8", data), (), error
    text, pictures = set_aside(text)
    # Pictures make a file larger than its text, and CP949 makes it smaller. Either may fit.
    if too_large or (len(data) > MAX_TEXT_BYTES and len(text.encode()) > MAX_TEXT_BYTES):
        limits = f"{MAX_TEXT_BYTES:,} bytes of text, or {MAX_NOTE_BYTES:,} with its pictures"
        refusal = GalleryError(Complaint(f"Over the limit of {limits}. Split it.", path))
    others = [set_aside(_read_as(each, data))[0] for each in ("utf-8", "cp949") if doubts]
    return _Saved([*dict.fromkeys([text, *others])], pictures, doubts, refusal)


def _read_as(encoding: str, data: bytes) -> str:
    return reading.tidy(data.decode(encoding, "ignore"))
