"""A Markdown file, and what it says once it is parsed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base.errors import Complaint, GalleryError, line_of
from fractal_gallery.content.markup import comments, syntax
from fractal_gallery.content.markup.tree import Node, to_tree

# Python-Markdown takes quadratic time within a paragraph.
MAX_PARAGRAPH_LENGTH = 20_000
MAX_PARAGRAPH_LINKS = 200

_NO_COMMENT = "put a sign that is no comment in `backticks`."
_NEVER_CLOSED = (
    "A comment from here on is never closed, so all that follows is hidden. "
    f"Close it, on a line of its own if it starts like Jupyter's %%time, or {_NO_COMMENT}"
)
_NO_END_TAG = (
    "A hidden HTML element starts here and has no end tag, so all that follows is hidden. "
    "End it, or put the tag in `backticks`."
)
_MAYBE_NO_COMMENT = (
    "This may be a comment, so it is hidden. If it is one, write it between %% signs on lines of "
    f"its own; if not, check the line for a stray backtick, and {_NO_COMMENT}"
)
_OPEN_FENCE = "This code is never closed. End it with the signs that open it."
_HASH_IN_NAME = re.compile(r"(?!.*\.\w{1,8}[#?])(?!#[^ %]*$).*#.*\.(?:md|png|jpe?g|gif|pdf)", re.I)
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
        hidden = _hidden_in(self.text)
        flaws, doubts = list[Complaint](), list[Complaint]()
        line, position = 1, 0
        for start, _, doubt in hidden:
            line, position = line + self.text.count("\n", position, start), start
            if doubt is comments.Doubt.MAYBE_NO_COMMENT:
                doubts.append(Complaint(_MAYBE_NO_COMMENT, self.path, line, "Hidden text"))
            elif doubt is comments.Doubt.NEVER_CLOSED:
                flaws.append(Complaint(_NEVER_CLOSED, self.path, line, "Never closed"))
            elif doubt is comments.Doubt.NO_END_TAG:
                flaws.append(Complaint(_NO_END_TAG, self.path, line, "Never closed"))
        text, lines = comments.without(self.text, hidden)
        if (fence := syntax.start_of_open_fence(text)) is not None:
            line = lines[text.count("\n", 0, fence)]
            flaws.append(Complaint(_OPEN_FENCE, self.path, line, "Never closed"))
        return Visible(text, lines, flaws, doubts)

    @cached_property
    def tree(self) -> Node:
        if not self.is_note:
            self._require_short_paragraphs()
        return _parse(self.visible.text, self.is_note)

    def link_targets(self) -> Iterator[str]:
        return _link_targets(self.tree)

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
        for paragraph in _PARAGRAPH.findall(syntax.without_code(self.visible.text)):
            links = paragraph.count("](") + paragraph.count("][")
            if len(paragraph) > MAX_PARAGRAPH_LENGTH or links > MAX_PARAGRAPH_LINKS:
                message = (
                    f"A paragraph may have up to {MAX_PARAGRAPH_LENGTH:,} characters and "
                    f"{MAX_PARAGRAPH_LINKS} links. Split it with blank lines."
                )
                raise GalleryError(
                    Complaint(message, self.path, line_of(paragraph[:20], self.text))
                )


def raw_tree(note: str) -> Node:
    """With its comments still in, as text."""
    return _parse(note, is_note=True)


def link_targets_in(note: str) -> Iterator[str]:
    """What a note's links and pictures name, those in its comments too."""
    may_name_a_file = re.search(r"(?:\]\(|\[\[|\]:|src|href).{0,300}?\.\w", note)
    return _link_targets(raw_tree(note)) if may_name_a_file else iter(())


def _link_targets(tree: Node) -> Iterator[str]:
    for link in tree.walk("a", "img", "wiki-link"):
        given = link.attributes
        target = given.get("href") or given.get("src") or given.get("target") or ""
        if path := path_and_fragment(target.strip())[0]:
            yield path


def path_and_fragment(address: str) -> tuple[str, str]:
    """Notion leaves a # within a file's name as it is, so one before the suffix divides nothing."""
    if _HASH_IN_NAME.fullmatch(address):
        return address, ""
    path, _, fragment = address.partition("#")
    return path.partition("?")[0], fragment


# Both are cached, so that the preview parses only the file that was saved.
_hidden_in = lru_cache(maxsize=4096)(comments.hidden_in)


@lru_cache(maxsize=4096)
def _parse(markdown: str, is_note: bool) -> Node:
    # Imported here, so that a command that only draws or judges starts quickly.
    from fractal_gallery.content.markup import statements
    from fractal_gallery.content.markup.commonmark import parser

    # Text pasted from a page has non-breaking spaces, even around the marker of a list.
    markdown = _MARKER.sub(lambda marker: marker[0].replace("\xa0", " "), markdown)
    return to_tree(parser.to_html(markdown) if is_note else statements.to_html(markdown))
