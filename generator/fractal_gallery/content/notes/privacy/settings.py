"""Finds a note's `key: value` settings, however they are typed and wherever they were put."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from textwrap import dedent
from typing import NamedTuple

from fractal_gallery.content.markup import comments, syntax
from fractal_gallery.content.notes.front_matter import FrontMatter, parse_yaml

# A key may be indented, quoted, bracketed, commented out or led by an emoji.
_SETTING = re.compile(
    r"""(?P<lead>^[ \t>*%-]*+|[{,]|<!--|%%) (?>(?:[ \t"']|[^\0-\x7f\w])*)
    (?P<key>\w[\w ()./?+-]{0,40}?) ["'“”‘’*]*+
    (?:[ \t]*+[:=;]++|[ ](?=true|false))
    # The value may be on the next line, unless that starts with a key.
    (?=[ \t]*+(?:\n(?![\w-]++[ ]*+[:=])\s{0,80}+)?(?P<value>.{0,200}+))""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_END_OF_VALUE = re.compile(r"""[}%]|-->|,\s*(?:$|["']?[\w-]+["']?\s*[:=])""")
_ZERO_WIDTH = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2064]")

_BEFORE_A_TOP_KEY = re.compile(r"\n(?=[^\s\]}#-])")
_PARAGRAPH_BELOW = re.compile(r": [|>][+-]? *+\n")
_YAML_COMMENT = re.compile(r"(?<!\S)# .*")
# YAML would take #draft for a comment, and * for an alias. `as_seen` turns the wide signs back.
_AS_PLAIN_TEXT = str.maketrans("#&*", "＃＆＊")

# Logseq's, and Dataview's [key:: value] within a line.
_PROPERTY = re.compile(r"^[ \t-]*+[\w.-]++:: .*|(?<=[\[(])[\w.-]++:: [^\])\n]*", re.MULTILINE)
# Notion lists a page's properties right under its title: several, or one with a short name.
_NOTION_PROPERTIES = re.compile(
    r"""\s*+(?:\#[ ].*+\s++)? (?![-*+>][ ])
    (?= [^:\n]{1,40}+:.*+\n[^:\n]{1,40}+: | (?:[^\s:]++[ ]){0,2}[^\s:]++: )
    (?P<paragraph>(?>(?:.|\n(?!\n))*))""",
    re.VERBOSE,
)
_FIRST_LINES = re.compile(r"(?:\s*+.*+){0,20}")
_UNDER_A_RULE = re.compile(r"^[ \t]*+(?:---|\+\+\+)[ \t]*+(?>(?:\n.++)+)", re.MULTILINE)


class Setting(NamedTuple):
    typed_key: str
    value: str
    under: tuple[str, ...] = ()
    """The keys that it is nested under, in lower case."""

    @property
    def key(self) -> str:
        return self.typed_key.lower()


class Settings(NamedTuple):
    """A note's settings, by how surely they are settings."""

    sure: list[Setting]
    """Those in the front matter, and Logseq's, which may stand anywhere."""
    opening: list[Setting]
    """The lines that open a page from Notion."""
    stray: list[Setting]
    """Those near the top, under a --- line, or within a value. Most are prose with a colon."""


def settings_of(front: FrontMatter) -> Settings:
    block, prose = as_seen(front.block), syntax.without_code(as_seen(front.below))
    with_and_without_comments = dict.fromkeys([prose, comments.uncommented(prose)])
    openings = filter(None, map(_NOTION_PROPERTIES.match, with_and_without_comments))
    opening = [each for found in openings for each in scan(found["paragraph"])]
    places = [*map(first_lines, with_and_without_comments), *_UNDER_A_RULE.findall(prose)]
    in_front_matter = [*_in_front_matter(block)]
    return Settings(
        sure=[it for it, is_sure in in_front_matter if is_sure]
        + scan("\n".join(_PROPERTY.findall(prose))),
        opening=[each for each in opening if not each.value.endswith(".")],  # but no sentence
        stray=[it for it, is_sure in in_front_matter if not is_sure]
        + [each for place in dict.fromkeys(places) for each in scan(place)],
    )


def scan(text: str) -> list[Setting]:
    """Knows nothing of nesting, and takes only the first line of a value."""
    return [*map(_as_setting, _SETTING.finditer(text))]


def first_lines(text: str) -> str:
    return str(_FIRST_LINES.findall(text)[0])


def as_seen(text: str) -> str:
    """With odd spaces made ordinary, and without the characters that take no room."""
    return unicodedata.normalize("NFKC", _ZERO_WIDTH.sub("", text))


def _in_front_matter(block: str) -> Iterator[tuple[Setting, bool]]:
    """Each setting, and whether it surely is one. YAML is parsed one top key at a time."""
    with suppress(ValueError, RecursionError):
        yield from [(each, True) for each in _flattened(tomllib.loads(block))]
        return
    for entry in _BEFORE_A_TOP_KEY.split(_YAML_COMMENT.sub("", dedent(block))):
        may_nest = "\n" in entry.strip() or "{" in entry
        table = parse_yaml(entry.translate(_AS_PLAIN_TEXT)) if may_nest else None
        parsed = [*_flattened(table)] if isinstance(table, dict) else []
        yield from ((each, True) for each in parsed)
        # To YAML a slip such as `status:draft` is only text, but so is a paragraph under `key: |`.
        if not (parsed and _PARAGRAPH_BELOW.search(entry)):
            keys = {each.key for each in parsed}
            yield from (typed for typed in _as_typed(entry) if typed[0].key not in keys)


def _flattened(table: dict[str, object], under: tuple[str, ...] = ()) -> Iterator[Setting]:
    for key, value in table.items():
        items = value if isinstance(value, list) else [value]
        words = ", ".join(str(item) for item in items if not isinstance(item, dict)).strip()
        yield Setting(key, as_seen(f"[{words}]" if items is value else words), under)
        for inner in (item for item in items if isinstance(item, dict)):
            yield from _flattened(inner, (*under, key.lower()))


def _as_typed(entry: str) -> Iterator[tuple[Setting, bool]]:
    """After a comma, a key may be part of a sentence, as in `title: Access, public: everyone`."""
    for number, found in enumerate(_SETTING.finditer(entry)):
        setting = _as_setting(found)
        if number == 0 and not found["lead"].strip():
            setting = setting._replace(value=entry[found.end() :].strip())
        yield setting, found["lead"] != "," or "{" in entry


def _as_setting(found: re.Match[str]) -> Setting:
    value = _END_OF_VALUE.split(_YAML_COMMENT.sub("", found["value"]))[0]
    return Setting(found["key"], value.strip())
