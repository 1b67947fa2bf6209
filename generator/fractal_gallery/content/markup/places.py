"""Whether a place in a text is code. The parser says, from a copy with a label at each place."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import TYPE_CHECKING

from fractal_gallery.content.markup.pasted import is_in_string

if TYPE_CHECKING:
    from markdown_it.token import Token

JUPYTER_MAGIC = r"^%%(?:time|timeit|bash|capture|writefile)\b"

# No text holds this character: it is removed when a file is read.
_EDGE = "\ufdd0"
_LABEL = re.compile(rf"{_EDGE}(\d+){_EDGE}")
_MAGIC_ALONE = re.compile(f"{JUPYTER_MAGIC}$", re.MULTILINE)
# A %% with no words after it in its cell, or with only the rest of a printf("…").
_FORMAT_CODE = re.compile(rf"""%%{_LABEL.pattern}(?:[^"{_EDGE}]*+"[^"{_EDGE}]*\))?\W*+$""")


class Place(Enum):
    PROSE = auto()
    CODE = auto()
    MAYBE_CODE = auto()
    """Code to the parser, but perhaps by accident: through an indent, or a stray backtick."""
    OPEN_FENCE = auto()
    """All that follows a fence which is never closed."""
    CELL = auto()
    FORMULA = auto()


def places_of(text: str, positions: Iterable[int]) -> dict[int, Place]:
    """For each position, the kind of place that the character before it stands in."""
    # Imported here, so that a command that only draws or judges starts quickly.
    from fractal_gallery.content.markup.commonmark.parser import to_tokens

    places = dict.fromkeys(sorted(positions), Place.PROSE)
    parts = (f"{text[start:end]}{_EDGE}{end}{_EDGE}" for start, end in pairwise([0, *places]))
    labelled = "".join(parts) + text[max(places) :] + "\n"
    for stretch, place in _stretches(to_tokens(labelled), labelled.split("\n")):
        places |= dict.fromkeys(map(int, _LABEL.findall(stretch)), place)
    for position, place in places.items():
        if place in (Place.PROSE, Place.MAYBE_CODE) and is_in_string(text, position - 1):
            places[position] = Place.CODE
        elif place is Place.PROSE and _MAGIC_ALONE.match(text, position - 2):
            places[position] = Place.MAYBE_CODE
    return places


def _stretches(tokens: list["Token"], lines: list[str]) -> Iterator[tuple[str, Place]]:
    """The text of each place that is not plain prose. One within another comes after it."""
    # If one fence lacks its end, the parser may have taken the start of another for an end.
    fences_pair_up = not any(map(_lacks_its_end, tokens))
    table_head = ""
    for token in tokens:
        start, end = token.map or (0, 0)
        if token.type in ("table_open", "table_close"):
            table_head = lines[start].strip(" \t>") if token.type == "table_open" else ""
        elif _lacks_its_end(token) and end >= len(lines) - 1:
            yield token.content, Place.OPEN_FENCE
        elif token.type == "fence" and token.markup:  # code that was pasted has no markup
            is_sure = fences_pair_up and token.markup not in token.info + token.content
            yield token.info + token.content, Place.CODE if is_sure else Place.MAYBE_CODE
        elif token.type == "code_block":
            yield token.content, Place.MAYBE_CODE
        elif token.type == "inline" and _EDGE in token.content:
            if table_head and "|" in lines[start]:
                yield from _cell(token.content, lines[start].strip(" \t>"), table_head)
            yield from _within_a_line(token.children or [])


def _lacks_its_end(token: "Token") -> bool:
    if not (token.type == "fence" and token.markup and token.map):
        return False
    return token.content.count("\n") == token.map[1] - token.map[0] - 1


def _cell(content: str, row: str, table_head: str) -> Iterator[tuple[str, Place]]:
    """Outside its row's bars, a sign may be there to hide the row."""
    yield content, Place.CELL
    code = content.count("%%") % 2 and _FORMAT_CODE.search(content)
    if code and not (row.endswith(code[0]) or (row.startswith(code[0]) and table_head[0] == "|")):
        yield code[0], Place.CODE


def _within_a_line(tokens: list["Token"]) -> Iterator[tuple[str, Place]]:
    has_stray_backtick = any(each.type == "text" and "`" in each.content for each in tokens)
    for before, token in zip(["", *(each.content for each in tokens)], tokens, strict=False):
        found = token.meta.get("found")
        if token.type == "code_inline":
            is_apostrophe = re.fullmatch("[A-Za-z]{2}", before[-1:] + token.content[:1])  # it`s
            yield _span(token.content, is_sure=not (has_stray_backtick or is_apostrophe))
        elif token.type == "text" and before == "<code>":
            yield _span(token.content, is_sure=False)  # a browser hides <!-- --> there too
        elif token.type == "image":
            yield from _within_a_line(token.children or [])
        elif found and (found["pre"] or found["highlighted"]):
            yield found[0], Place.CODE
        elif found and (found["dollars"] or found["brackets"]):
            yield found[0], Place.FORMULA


def _span(code: str, *, is_sure: bool) -> tuple[str, Place]:
    """One word with one sign in it, such as `%d%%`, has no room for a comment."""
    is_one_sign = len(code.split()) == 1 and len(_LABEL.findall(code)) == 1
    return code, Place.CODE if is_sure or is_one_sign else Place.MAYBE_CODE
