"""The notes/ folder, read into Notes and the files that they may show."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path, PurePath

from fractal_gallery.base import reading
from fractal_gallery.base.errors import Complaint, Complaints, GalleryError, line_of
from fractal_gallery.base.filenames import legible
from fractal_gallery.base.reading import MAX_TEXT_BYTES, entries, is_inside
from fractal_gallery.base.windows_names import DEVICE
from fractal_gallery.content.markup import comments
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.pictures import set_aside
from fractal_gallery.content.markup.tree import HEADINGS, Node
from fractal_gallery.content.model import LANGUAGES, Draft, Note
from fractal_gallery.content.notes.drafts import private_mark
from fractal_gallery.content.notes.front_matter import FrontMatter
from fractal_gallery.content.slugs import slugify

MARKDOWN = (".md", ".markdown")
# Room for 20 MB of pictures, which base64 makes a third longer.
MAX_NOTE_BYTES = 30_000_000

_DRAFT_FOLDERS = ("drafts", "_drafts")
_PLAIN_TITLE = re.compile(r"\n*+# ((?:\[[\w ]+\] )?[^\n\[*_`<&$\\{~=^#]+)$", re.MULTILINE)
_ADDRESS = re.compile(r"https?://\S+|\[\[[^\[\]]*+\]\]|<[^<>\n]*+>")
_AUTHOR = re.compile(r"""(?:\{? *name: *["']?)?(@?[^:@<({}"]++)(?:$|[<(}"])""")
_DATED_NAME = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)(?!\d)[-_ ]*(.*)")


def read_notes(
    source: Path, complaints: Complaints, warnings: Complaints
) -> tuple[tuple[Note, ...], tuple[Draft, ...], tuple[Path, ...]]:
    """The notes to publish, those held back, and every other file beside them."""
    folder = entries(source).get("notes", source / "notes")
    notes: dict[str, Note] = {}
    drafts, others = [], []
    for path in walk(folder, source, warnings):
        if path.suffix.lower() not in MARKDOWN:
            others.append(path)
            continue
        with complaints.gathered():
            note = _read(path, folder, warnings)
            if isinstance(note, Draft):
                drafts.append(note)
            elif note.slug not in notes:
                notes[note.slug] = note
            else:
                twin = legible(notes[note.slug].document.path.relative_to(folder)).as_posix()
                message = f'This and "{twin}" would share the address {note.slug}/. Rename one.'
                complaints.append(Complaint(message, path))
    return tuple(notes.values()), tuple(drafts), tuple(others)


def _slug(relative: PurePath) -> str:
    names = [*relative.parent.parts, relative.stem]
    if relative.stem.lower() == "readme":
        names.pop()
    return "/".join(
        f"{slug}-note" if DEVICE.fullmatch(slug) else slug for slug in map(slugify, names)
    )


def walk(path: Path, source: Path, warnings: Complaints) -> Iterator[Path]:
    if path.is_symlink() and (path.is_dir() or not is_inside(path, source)):
        message = "Left out: a link is followed only to a file in the source folder. Copy it in."
        warnings.append(Complaint(message, path, kind="Linked files"))
    elif path.is_file():
        yield path
    elif path.name.lower() not in _DRAFT_FOLDERS:
        for inner in entries(path).values():
            yield from walk(inner, source, warnings)


def _read(path: Path, folder: Path, warnings: Complaints) -> Note | Draft:
    data = reading.read_start(path, MAX_NOTE_BYTES + 1)
    if too_large := len(data) > MAX_NOTE_BYTES:
        data = data[:MAX_TEXT_BYTES]
    # A draft stops no build, so a refusal waits until the note is known to be none.
    try:
        text, refusal = reading.decode(data, path), None
    except GalleryError as error:
        text, refusal = reading.salvage(data), error
    text, pictures = set_aside(text)
    front = FrontMatter(text[: 2 * MAX_TEXT_BYTES])
    if mark := private_mark(front):
        if not mark.is_certain:
            message = (
                f'Not published, since it says "{mark.words}". If it is private, put draft: true '
                "in front matter at the very top; if not, put those words in `backticks`."
            )
            warnings.append(Complaint(message, path, line_of(mark.words, text), "Held back"))
        headings = re.findall(r"(?m)^# +(.*)", front.body)[:1]
        return Draft(path, (front.text("title"), *front.names("aliases"), *headings))
    # Pictures make a file larger than its text, and CP949 makes it smaller. Either may fit.
    has_too_much_text = len(data) > MAX_TEXT_BYTES and len(text.encode()) > MAX_TEXT_BYTES
    if too_large or has_too_much_text:
        limits = f"{MAX_TEXT_BYTES:,} bytes of text, or {MAX_NOTE_BYTES:,} with its pictures"
        raise GalleryError(Complaint(f"Over the limit of {limits}. Split it.", path))
    if refusal:
        raise refusal
    language = front.text("lang")[:2].lower()
    document = Document(path, language, front.body, is_note=True, pictures=pictures)
    return _note(document, front, _slug(legible(path.relative_to(folder))), warnings)


def _note(document: Document, front: FrontMatter, slug: str, warnings: Complaints) -> Note:
    path = document.path
    is_readme = path.stem.lower() == "readme"
    written, name = _date_and_name(legible(path.parent).name if is_readme else legible(path).stem)
    try:
        written = front.date() or written
    except ValueError:
        message = f'Left out the date "{front.text("date")}". Write it year first: 2026-03-05.'
        warnings.append(Complaint(message, path, "date", "Dates"))
    if front.may_hide_too_much:
        message = (
            "Some of the front matter may be a comment, so it is hidden. Close the comment, "
            "or put a sign that is no comment in `backticks`."
        )
        warnings.append(Complaint(message, path, 1, "Hidden text"))
    title = front.text("title") or _heading_title(document, is_readme) or name
    if document.language not in LANGUAGES:
        prose = _ADDRESS.sub("", comments.without_code(document.visible.text))
        document = replace(document, language=_guess_language(title + prose))
    tags, aliases, authors = front.names("tags"), front.names("aliases"), _authors(front)
    translation = front.text("translation").removeprefix("[[").removesuffix("]]")
    return Note(slug, title, written, tags, aliases, document, authors, translation=translation)


def _authors(front: FrontMatter) -> tuple[str, ...]:
    """Names alone: Jekyll and Hugo keep an e-mail address and links under the same key."""
    given = (*front.names("author"), *front.names("authors"))
    names = (_AUTHOR.match(each) for each in given)
    return tuple(dict.fromkeys(name[1].strip() for name in names if name))


def _date_and_name(name: str) -> tuple[date | None, str]:
    """Jekyll starts a file's name with its date."""
    name = unicodedata.normalize("NFKC", name)
    if dated := _DATED_NAME.fullmatch(name):
        with suppress(ValueError):
            return date(*map(int, dated.groups()[:3])), dated[4] or name
    return None, name


def _heading_title(document: Document, is_readme: bool) -> str:
    """The first heading, if it names the whole note and not just its first section."""
    # Most notes open with plain words, and so can wait to be parsed on all cores.
    if plain := _PLAIN_TITLE.match(document.visible.text):
        return " ".join(plain[1].split())
    tree = document.tree
    if not (headings := list(tree.walk(*HEADINGS))):
        return ""
    first, *others = headings
    opens = first is next((each for each in tree.children if isinstance(each, Node)), None)
    outranks = all(first.tag < other.tag for other in others)
    titles_it = (opens or outranks) if first.tag == "h1" else (opens and outranks and is_readme)
    return first.words() if titles_it else ""


def _guess_language(prose: str) -> str:
    # Korean notes are full of English terms, while English ones quote a Korean title at most.
    hangul = sum(map(len, re.findall("[가-힣]+", prose)))
    latin = sum(map(len, re.findall("[A-Za-z]+", prose)))
    return "ko" if hangul * 8 > latin else "en"
