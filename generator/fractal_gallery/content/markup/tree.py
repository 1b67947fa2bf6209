"""A document as a tree, made from whatever the sanitiser leaves of a parser's HTML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast
from xml.parsers.expat import ParserCreate

import nh3

from fractal_gallery.base.reading import UNPRINTABLE

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# The HTML that a document may use. Any other tag is text, as in `vector<int>` or `<stdio.h>`.
BLOCK_TAGS = """blockquote caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol
    p pre section summary table tbody td tfoot th thead tr ul"""
INLINE_TAGS = "a abbr b br code del em i img ins kbd mark s small span strong sub sup u"
# Deeper elements give up their tags and keep their text, so that a tree is safe to recurse over.
MAX_DEPTH = 32

_ALLOWED_VALUES = {
    "id": r"fn(?:ref)?[\d:]\S*",  # footnotes only: a document cannot take an id of the page's
    "name": r"[\w^-]+",
    "class": r"footnote|language-\S+",
    "href": r"(?![\0- ]*d\s*a\s*t\s*a\s*:).*",
    "src": r"data:image/.*|(?![\0- ]*d\s*a\s*t\s*a\s*:).*",
    "data-line": r"[0-9]{1,7}",
}


@dataclass(frozen=True, eq=False, slots=True)
class Node:
    """An HTML element, or one of ours: wiki-link, tex-math or block-id."""

    tag: str
    attributes: dict[str, str]
    children: list["Node | str"]

    def walk(self, *tags: str) -> Iterator["Node"]:
        """The elements inside with one of these tags, in reading order."""
        waiting = self.children[::-1]
        while waiting:
            if isinstance(node := waiting.pop(), Node):
                if node.tag in tags:
                    yield node
                waiting += node.children[::-1]

    def text(self, without: tuple[str, ...] = ()) -> str:
        """What a reader sees, less embeds and the marks that lead to and from footnotes."""
        name = self.attributes.get("id") or self.attributes.get("href", "")
        is_mark = self.tag == "block-id" or name.startswith(("fnref", "#fnref"))
        if is_mark or self.tag in without or "embed" in self.attributes:
            return ""
        inner = (each if isinstance(each, str) else each.text(without) for each in self.children)
        return "\n" if self.tag == "br" else self.attributes.get("text") or "".join(inner)

    def words(self) -> str:
        return " ".join(self.text().split())


def to_tree(html: str) -> Node:
    opened = [Node("", {}, [])]

    def add(text: str) -> None:
        opened[-1].children.append(text)

    def start(tag: str, attributes: dict[str, str]) -> None:
        parent = opened[-1]
        if parent.tag != "pre" and len(opened) <= MAX_DEPTH:
            node = Node(tag, attributes, [])
            parent.children.append(node)
            opened.append(node)
            return
        opened.append(parent)  # the element is dropped, and its parent takes what it holds
        if tag == "code":
            parent.attributes.update(attributes)  # its language
        elif tag == "br":
            add("\n")

    parser = ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.CharacterDataHandler = start, add
    parser.EndElementHandler = lambda tag: opened.pop()
    parser.Parse(f"<div>{_as_xml(_SANITISER.clean(html))}</div>", True)
    return cast(Node, opened[0].children[0])


def _as_xml(clean: str) -> str:
    """The sanitiser's HTML is nearly XML, which Python reads five times as fast."""
    for html, xml in ("<br>", "<br/>"), ("<hr>", "<hr/>"), ("&nbsp;", "\xa0"), ("\n", "&#10;"):
        clean = clean.replace(html, xml)
    first, *images = UNPRINTABLE.sub("", clean).split("<img")
    return "<img".join([first, *(image.replace(">", "/>", 1) for image in images)])


def _allowed(tag: str, name: str, value: str) -> str | None:
    allowed = name not in _ALLOWED_VALUES or re.fullmatch(_ALLOWED_VALUES[name], value, re.I | re.S)
    return value if allowed else None


_SANITISER = nh3.Cleaner(
    tags={*BLOCK_TAGS.split(), *INLINE_TAGS.split(), "wiki-link", "tex-math", "block-id"},
    attributes={
        **dict.fromkeys(("td", "th"), frozenset({"colspan", "rowspan", "style"})),
        **dict.fromkeys(("code", "div"), frozenset({"class"})),
        **dict.fromkeys(("li", "sup"), frozenset({"id"})),
        "a": {"href", "title", "id", "name", "data-line"},
        "abbr": {"title"},
        "details": {"open"},
        "img": {"src", "alt", "title", "width", "height", "data-line"},
        "ol": {"start"},
        "wiki-link": {"text", "target", "fragment", "words", "embed", "data-line"},
        "tex-math": {"text", "display", "data-line"},
        "block-id": {"name"},
    },
    filter_style_properties={"text-align"},
    url_schemes={"http", "https", "mailto", "data"},
    attribute_filter=_allowed,
    link_rel=None,
)
