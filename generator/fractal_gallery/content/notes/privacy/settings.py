"""Finds a note's `key: value` settings, however they are typed and wherever they were put."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from fractal_gallery.content.markup import comments, syntax
from fractal_gallery.content.notes.front_matter import FrontMatter

# A key may be indented, quoted, bracketed, commented out or led by an emoji.
_SETTING = re.compile(
    r"""(?P<lead>^[ \t>*%-]*+|[{,]|<!--|%%) (?>(?:[ \t"']|[^\0-\x7f\w])*)
    (?P<key>\w[\w ()./?+-]{0,40}?) ["'“”‘’*]*+
    (?:[ \t]*+[:=;]++|[ ](?=true|false))
    (?=(?P<gap>[ \t]*+(?:\n\s{0,80}+)?)(?P<value>.{0,200}+))""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_END_OF_VALUE = re.compile(r"""[}%]|-->|,\s*(?:$|["']?[\w-]+["']?\s*[:=])""")
_ZERO_WIDTH = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2064]")
_TOML_TABLE = re.compile(r"^ \[++([\w.-]++)\]++ *+$", re.MULTILINE)
_YAML_COMMENT = re.compile(r"(?<!\S)# .*")
_OPENS_A_BLOCK = re.compile(r"[{>|]|\[(?!.*\]\s*$)|# ")
_MAX_DEPTH = 8

_LOGSEQ_PROPERTY = re.compile(r"^[ \t-]*+[\w.-]++:: .*", re.MULTILINE)
# Notion puts a page's properties right under its title. Their names have three words at most.
_NOTION_PROPERTIES = re.compile(
    r"\s*+(?:# .*+\s++)?(?![-*+>] )((?:[^\s:]++ ){0,2}[^\s:]++:(?>(?:.|\n(?!\n))*))"
)
_FIRST_LINES = re.compile(r"(?:\s*+.*+){0,20}")
_UNDER_A_RULE = re.compile(r"^[ \t]*+(?:---|\+\+\+)[ \t]*+(?>(?:\n.++)+)", re.MULTILINE)


class Setting(NamedTuple):
    typed_key: str
    value: str
    """Its first line."""
    whole_value: str
    """With any further lines, such as those of a list."""
    under: tuple[str, ...] = ()
    """The keys that it is nested under, in lower case."""
    may_be_words: bool = False
    """After a comma it may be part of a sentence, as in `title: Access, public: everyone`."""

    @property
    def key(self) -> str:
        return self.typed_key.lower()


class Settings(NamedTuple):
    """A note's settings, by how surely they are settings."""

    in_front_matter: list[Setting]
    properties: list[Setting]
    """Logseq's, which may stand anywhere."""
    opening: list[Setting]
    """The lines that open a page from Notion."""
    misplaced: list[Setting]
    """Those near the top or under a --- line. Most of them are only prose with a colon."""


def settings_of(front: FrontMatter) -> Settings:
    prose = syntax.without_code(as_seen(front.below))
    with_and_without_comments = dict.fromkeys([prose, comments.uncommented(prose)])
    openings = map(_NOTION_PROPERTIES.match, with_and_without_comments)
    places = [*map(first_lines, with_and_without_comments), *_UNDER_A_RULE.findall(prose)]
    return Settings(
        in_front_matter=[*_nested(as_seen(front.block))],
        properties=scan("\n".join(_LOGSEQ_PROPERTY.findall(prose))),
        opening=[each for found in openings if found for each in scan(found[1])],
        misplaced=[each for place in dict.fromkeys(places) for each in scan(place)],
    )


def scan(text: str) -> list[Setting]:
    """Each setting's value ends with its line."""
    return [_setting(found, found["value"]) for found in _SETTING.finditer(text)]


def first_lines(text: str) -> str:
    return str(_FIRST_LINES.findall(text)[0])


def as_seen(text: str) -> str:
    """With odd spaces made ordinary, and without the characters that take no room."""
    return unicodedata.normalize("NFKC", _ZERO_WIDTH.sub("", text))


def _nested(block: str) -> Iterator[Setting]:
    """Follows the indents and braces itself, since people type much that no parser accepts."""
    # A TOML table holds the lines below it, as if they were indented.
    text = _TOML_TABLE.sub(r"\1:", " " + block.replace("\n", "\n "))
    keys: list[tuple[re.Match[str], tuple[str, ...]]] = []
    levels: dict[tuple[int, int], str] = {}  # the keys that are open, by their braces and indent
    braces = position = 0
    for found in _SETTING.finditer(text):
        passed, position = text[position : found.end()], found.end()
        braces = max(braces + passed.count("{") - passed.count("}"), 0)
        if found["lead"] == "," and not braces:
            yield _setting(found, "")._replace(may_be_words=True)
            continue
        level = (braces, 0 if braces else len(found["lead"].rstrip("*%>")))
        levels = {outer: key for outer, key in levels.items() if outer < level}
        keys.append((found, tuple(levels.values())))
        holds_more = "\n" in found["gap"] or _OPENS_A_BLOCK.match(found["value"])
        if holds_more and len(levels) < _MAX_DEPTH:
            levels[level] = found["key"].lower()
    ends = (found.start() for found, _ in keys[1:])
    for (found, under), end in zip_longest(keys, ends):
        yield _setting(found, text[found.end() : end])._replace(under=under)


def _setting(found: re.Match[str], whole_value: str) -> Setting:
    value = _END_OF_VALUE.split(_YAML_COMMENT.sub("", found["value"]))[0]
    return Setting(found["key"], value.strip(), _YAML_COMMENT.sub("", whole_value).strip())
