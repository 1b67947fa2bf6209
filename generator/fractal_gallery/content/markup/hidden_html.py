"""HTML that its author hid, as in `<div hidden>`. The sanitiser would drop the attribute."""

import re
from collections.abc import Iterable, Iterator

_TAG = re.compile(
    r"""<(?P<closes>/?)(?P<name>[a-z][\w-]*+)(?=[\s/>])
    (?P<attributes>(?>(?:[^<>"']++|"[^"]{0,2000}+"|'[^']{0,2000}+'){0,500}))>""",
    re.IGNORECASE | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""([^\s=/,]++)(?:\s*+=\s*+("[^"]*+"|'[^']*+'|\{[^}]*+|\S++))?""")
_HIDING_STYLE = re.compile(r"(?<!-)(?:display\W++none|visibility\W++(?:hidden|collapse))")
_MAY_HIDE = re.compile(r"hidden|none|collapse", re.IGNORECASE)
_HOLDS_NOTHING = ("br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr")

Tag = re.Match[str]


def tags_in(text: str) -> list[Tag]:
    """Each tag that hides its element, and every other tag of the same name."""
    tags = list(_TAG.finditer(text)) if "<" in text and _MAY_HIDE.search(text) else []
    names = {tag["name"].lower() for tag in tags if _hides(tag)}
    return [tag for tag in tags if tag["name"].lower() in names]


def elements(tags: Iterable[Tag]) -> Iterator[tuple[Tag, Tag | None]]:
    """The first and the last tag of each hidden element. One that is never closed has no last."""
    rest = iter(tags)
    for first in filter(_hides, rest):
        name = first["name"].lower()
        is_empty = name in _HOLDS_NOTHING or first[0].endswith("/>")
        yield first, first if is_empty else _end_tag(name, rest)


def _end_tag(name: str, tags: Iterator[Tag]) -> Tag | None:
    depth = 1
    for tag in tags:
        if tag["name"].lower() == name:
            depth += -1 if tag["closes"] else 1
        if not depth:
            return tag
    return None


def _hides(tag: Tag) -> bool:
    attributes = dict(_ATTRIBUTE.findall(tag["attributes"].lower()))
    return "hidden" in attributes or bool(_HIDING_STYLE.search(attributes.get("style", "")))
