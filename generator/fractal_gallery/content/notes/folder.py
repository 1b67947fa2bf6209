"""The notes/ folder, sorted into notes to publish, drafts, and the files that they may show."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base import reading
from fractal_gallery.base.errors import Complaint, Complaints, GalleryError, line_of
from fractal_gallery.base.filenames import legible
from fractal_gallery.base.reading import MAX_TEXT_BYTES, entries
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.pictures import set_aside
from fractal_gallery.content.model import Draft, Gallery, Note, SourceFile
from fractal_gallery.content.notes import private_settings
from fractal_gallery.content.notes.front_matter import FrontMatter
from fractal_gallery.content.notes.names import slug_of
from fractal_gallery.content.notes.note import make_note
from fractal_gallery.content.notes.walking import walk

# Room for 20 MB of pictures, which base64 makes a third longer.
MAX_NOTE_BYTES = 30_000_000

_TO_PUBLISH = "Put publish: true in front matter at its very top"
_TO_KEEP_BACK = "say draft: true to keep it back."
# As in `cover: my photo.png`.
_NAMED_FILE = re.compile(r"""(?:^|[:=,\[])[ "'-]*+([^\n:=,"'\[\]]+\.\w{2,4})\b""", re.MULTILINE)


class _Saved(NamedTuple):
    text: str
    pictures: dict[str, str]
    refusal: GalleryError | None
    """Why it cannot be published. A draft stops no build, so this waits until it is none."""


def read_notes(
    gallery: Gallery, complaints: Complaints, warnings: Complaints
) -> tuple[tuple[Note, ...], tuple[Draft, ...], tuple[SourceFile, ...]]:
    """The notes to publish, those held back, and every other file beside them."""
    folder = entries(gallery.source).get("notes", gallery.source / "notes")
    notes: dict[str, Note] = {}
    drafts, others = [], []
    for file in _files(folder, gallery.source, warnings):
        if not file.is_markdown:
            others.append(file)
            continue
        with complaints.gathered():
            note = _read(file, folder, gallery.only_marked_notes, warnings)
            if isinstance(note, Draft):
                drafts.append(note)
            elif note.slug not in notes:
                notes[note.slug] = note
            else:
                twin = legible(notes[note.slug].document.path.relative_to(folder)).as_posix()
                message = f'This and "{twin}" would share the address {note.slug}/. Rename one.'
                complaints.append(Complaint(message, file.path))
    return tuple(notes.values()), tuple(drafts), tuple(others)


def _files(folder: Path, source: Path, warnings: Complaints) -> Iterator[SourceFile]:
    yield from walk(folder, source, warnings)
    if beside := entries(source).get("drafts"):
        yield from walk(beside, source, Complaints())


def _read(file: SourceFile, folder: Path, only_marked: bool, warnings: Complaints) -> Note | Draft:
    path = file.path
    text, pictures, refusal = _as_saved(file)
    front = FrontMatter(text[: 2 * MAX_TEXT_BYTES])
    if _is_held_back(file, text, front, only_marked, warnings):
        headings = re.findall(r"(?m)^# +(.*)", front.body)[:1]
        names = (front.text("title"), *front.names("aliases"), *headings)
        return Draft(path, names, text[:MAX_TEXT_BYTES], tuple(_NAMED_FILE.findall(front.block)))
    if refusal:
        raise refusal
    language = front.text("lang")[:2].lower()
    document = Document(path, language, front.body, is_note=True, pictures=pictures)
    return make_note(document, front, slug_of(legible(path.relative_to(folder))), warnings)


def _is_held_back(
    file: SourceFile, text: str, front: FrontMatter, only_marked: bool, warnings: Complaints
) -> bool:
    """The author is warned, unless they plainly asked for it."""

    def warn(reason: str, remedy: str, line: int | None = None) -> None:
        message = f"Not published, since {reason}. {remedy}"
        warnings.append(Complaint(message, file.path, line, "Held back"))

    place = file.private_place
    if private_settings.says_private(front):
        return True
    if place and place.is_sure:
        if not place.holds(file.path):
            warn(f"it {file.whereabouts}", "To publish it, copy it here instead.")
        return True
    if private_settings.says_publish(front):
        return False
    if only_marked:  # then the only thing worth a warning is a mark that has failed
        setting = private_settings.failed_publish_mark(front)
    else:
        setting = private_settings.doubtful_setting(front)
    if setting:
        seen = private_settings.as_seen(text).lower()
        line = line_of(f"{setting.key}: {setting.value}", seen) or line_of(setting.key, seen)
        is_ours = setting.key == "publish" and front.has("publish")
        remedy = "Make that publish: true" if is_ours else _TO_PUBLISH
        warn(f'it says "{setting}"', f"{remedy} to publish it, or {_TO_KEEP_BACK}", line)
    elif place and not only_marked:
        remedy = f"{_TO_PUBLISH} to publish it, or name the folder drafts to keep it back."
        warn(f"it {file.whereabouts}", remedy)
    return bool(setting or place or only_marked)


def _as_saved(file: SourceFile) -> _Saved:
    try:
        data = reading.read_start(file.path, MAX_NOTE_BYTES + 1)
    except GalleryError as error:
        return _Saved("", {}, error)
    if too_large := len(data) > MAX_NOTE_BYTES:
        data = data[:MAX_TEXT_BYTES]
    try:
        text, refusal = reading.decode(data, file.path), None
    except GalleryError as error:
        # Its settings still say whether it is a draft: nearly every encoding leaves ASCII legible.
        text, refusal = reading.tidy(data.decode("ascii", "ignore")), error
    text, pictures = set_aside(text)
    # Pictures make a file larger than its text, and CP949 makes it smaller. Either may fit.
    if too_large or (len(data) > MAX_TEXT_BYTES and len(text.encode()) > MAX_TEXT_BYTES):
        limits = f"{MAX_TEXT_BYTES:,} bytes of text, or {MAX_NOTE_BYTES:,} with its pictures"
        refusal = GalleryError(Complaint(f"Over the limit of {limits}. Split it.", file.path))
    return _Saved(text, pictures, refusal)
