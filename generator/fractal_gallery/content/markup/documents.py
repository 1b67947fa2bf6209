"""A Markdown file, and what it says once it is parsed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base.errors import Complaint, GalleryError, line_of
from fractal_gallery.content.markup import comments
from fractal_gallery.content.markup.tree import Node, to_tree

# Python-Markdown takes quadratic time within a paragraph.
MAX_PARAGRAPH_LENGTH = 20_000
MAX_PARAGRAPH_LINKS = 200

_NO_COMMENT = "put a sign that is no comment in `backticks`."
_DOUBTS = {
    "open comment": "A comment from here on is never closed, so all that follows is hidden. "
    f"Close it, on a line of its own if it starts like Jupyter's %%time, or {_NO_COMMENT}",
    "comment": "This may be a comment, so it is hidden. If it is one, give it lines of its own; "
    f"if not, check the line for a stray backtick, and {_NO_COMMENT}",
    "open fence": "This code is never closed. End it with the signs that open it.",
}
_MARKER = re.compile(r"^[ \t\xa0]*+(?:[-+]|\*(?!.*\*$)|\d++[.)]|#++)[ \xa0]", re.MULTILINE)
# A list item and a table row count as paragraphs of their own.
_PARAGRAPH = re.compile(r".(?>(?:.|\n(?![ \t>]*+(?:$|#|[-*+] |\d++[.)] |.*\|)))*)", re.MULTILINE)


class Visible(NamedTuple):
    """A document less its private comments."""

    text: str
    lines: list[int]
    """For each of its lines, the number in the file."""
    flaws: list[Complaint]
    doubts: list[Complaint]
    """Text that is hidden although it may be no comment."""


@dataclass(frozen=True, eq=False)
class Document:
    """Blank lines stand in for its front matter, so line numbers hold."""

    path: Path
    language: str
    text: str
    is_note: bool = False
    pictures: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def visible(self) -> Visible:
        hidden = comments.hidden_in(self.text)
        flaws, doubts = list[Complaint](), list[Complaint]()
        line, position = 1, 0
        for start, _, doubt in hidden:
            line, position = line + self.text.count("\n", position, start), start
            if doubt == "comment":
                doubts.append(Complaint(_DOUBTS[doubt], self.path, line, "Hidden text"))
            elif doubt:
                flaws.append(Complaint(_DOUBTS[doubt], self.path, line, "Never closed"))
        return Visible(*comments.without(self.text, hidden), flaws, doubts)

    @cached_property
    def tree(self) -> Node:
        if not self.is_note:
            self._require_short_paragraphs()
        return _parse(self.visible.text, self.is_note)

    def complaint(self, kind: str, message: str, node: Node) -> Complaint:
        """A complaint at the line of a link, a picture or a formula."""
        given = node.attributes
        # Python-Markdown does not tell where anything stands, and nor does raw HTML.
        line = int(given.get("data-line", 0))
        if 0 < line <= len(self.visible.lines):
            return Complaint(message, self.path, self.visible.lines[line - 1], kind)
        typed = given.get("href") or given.get("src") or "".join(map(str, node.children))
        return Complaint(message, self.path, line_of(typed, self.text), kind)

    def _require_short_paragraphs(self) -> None:
        for paragraph in _PARAGRAPH.findall(comments.without_code(self.visible.text)):
            links = paragraph.count("](") + paragraph.count("][")
            if len(paragraph) > MAX_PARAGRAPH_LENGTH or links > MAX_PARAGRAPH_LINKS:
                message = (
                    f"A paragraph may have up to {MAX_PARAGRAPH_LENGTH:,} characters and "
                    f"{MAX_PARAGRAPH_LINKS} links. Split it with blank lines."
                )
                raise GalleryError(
                    Complaint(message, self.path, line_of(paragraph[:20], self.text))
                )


@lru_cache(maxsize=4096)  # so that the preview parses only the file that was saved
def _parse(markdown: str, is_note: bool) -> Node:
    # Imported here, so that a command that only draws or judges starts quickly.
    from fractal_gallery.content.markup import notes, statements

    # Text pasted from a page has non-breaking spaces, even around the marker of a list.
    markdown = _MARKER.sub(lambda marker: marker[0].replace("\xa0", " "), markdown)
    return to_tree(notes.to_html(markdown) if is_note else statements.to_html(markdown))
