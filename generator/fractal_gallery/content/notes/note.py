"""What a published note says about itself: its title, date, language, tags and authors."""

import re
from dataclasses import replace
from pathlib import Path

from fractal_gallery.base.errors import Complaint, Complaints
from fractal_gallery.base.filenames import legible
from fractal_gallery.content.markup import syntax
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.tree import HEADINGS, Node
from fractal_gallery.content.model import LANGUAGES, Note
from fractal_gallery.content.notes.front_matter import FrontMatter
from fractal_gallery.content.notes.names import date_and_title, is_readme, without_ids

_PLAIN_TITLE = re.compile(r"\n*+# ((?:\[[\w ]+\] )?[^\n\[*_`<&$\\{~=^#]+)$", re.MULTILINE)
_ADDRESS = re.compile(r"https?://\S+|\[\[[^\[\]]*+\]\]|<[^<>\n]*+>")
_AUTHOR = re.compile(r"""(?:\{? *name: *["']?)?(@?[^:@<({}"]++)(?:$|[<(}"])""")
_JEKYLL_POST = re.compile(r"\d{4}-\d\d-\d\d-")


def make_note(document: Document, front: FrontMatter, warnings: Complaints) -> Note:
    """It has no address yet: that depends on the other notes."""
    path = document.path
    name = legible(path.parent).name if is_readme(path) else legible(path).stem
    written, named_title = date_and_title(name)
    try:
        written = front.date() or written
    except ValueError:
        message = f'Left out the date "{front.text("date")}". Write it year first: 2026-03-05.'
        warnings.append(Complaint(message, path, "date", "Dates"))
    if front.may_hide_too_much:
        message = (
            "Some of the front matter may be a comment, so it is hidden. To show it, put a value "
            'with a # in "quotes", and a %% or <!-- in `backticks`.'
        )
        warnings.append(Complaint(message, path, 1, "Hidden text"))
    if line := front.line_of_stray_words:
        message = (
            "This lies within the front matter, so it is not shown. "
            "End the front matter with a --- line above it."
        )
        warnings.append(Complaint(message, path, line, "Hidden text"))
    title = without_ids(front.text("title") or heading_title(path, document.text)) or named_title
    if document.language not in LANGUAGES:
        prose = _ADDRESS.sub("", syntax.without_code(document.visible.text))
        document = replace(document, language=_guess_language(title + prose))
    is_jekylls = front.has("layout") or bool(_JEKYLL_POST.match(name))
    return Note(
        "",
        title,
        written,
        tags=front.names("tags", spaces_divide=is_jekylls),
        aliases=front.names("aliases"),
        document=document,
        authors=_authors(front),
        translation=front.text("translation").removeprefix("[[").removesuffix("]]"),
    )


def _authors(front: FrontMatter) -> tuple[str, ...]:
    """Names alone: Jekyll and Hugo keep an e-mail address and links under the same key."""
    given = (*front.names("author"), *front.names("authors"))
    names = (_AUTHOR.match(each) for each in given)
    return tuple(dict.fromkeys(name[1].strip() for name in names if name))


def heading_title(path: Path, markdown: str) -> str:
    """The first heading, if it names the whole note and not just its first section."""
    document = Document(path, "", markdown, is_note=True)
    # Most notes open with plain words, and so can wait to be parsed on all cores.
    if plain := _PLAIN_TITLE.match(document.visible.text):
        return " ".join(plain[1].split())
    tree = document.tree
    if not (headings := list(tree.walk(*HEADINGS))):
        return ""
    first, *others = headings
    opens = first is next((each for each in tree.children if isinstance(each, Node)), None)
    outranks = all(first.tag < other.tag for other in others)
    if first.tag == "h1":
        return first.words() if opens or outranks else ""
    return first.words() if opens and outranks and is_readme(path) else ""


def _guess_language(prose: str) -> str:
    # Korean notes are full of English terms, while English ones quote a Korean title at most.
    hangul = sum(map(len, re.findall("[가-힣]+", prose)))
    latin = sum(map(len, re.findall("[A-Za-z]+", prose)))
    return "ko" if hangul * 8 > latin else "en"
