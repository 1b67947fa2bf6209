"""Private comments. One may hide any Markdown, even half a fence, so they go before parsing.

A sign in code is no comment, and `places.py` says what is code. Where that leaves a doubt, the
text stays hidden and its author is told.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from fractal_gallery.content.markup import hidden_html
from fractal_gallery.content.markup.places import JUPYTER_MAGIC, Place, places_of

_CLOSERS = {
    "jupyter": re.compile("%%(?= *$)", re.MULTILINE),
    "obsidian": re.compile("%%"),
    "html": re.compile("-->"),
    "jekyll": re.compile(r"endcomment *-?%\}"),
}
# Jekyll knows only its own comments, and no other app knows those, so they are paired apart.
_OPENERS = (
    re.compile(rf"(?m)(?P<jupyter>(?={JUPYTER_MAGIC})%%)|(?P<obsidian>%%)|(?P<html><!--)"),
    re.compile(r"(?P<jekyll>\{%-? *comment *-?%\})"),
)
_REMARK = r"""[ ]*+(?:\#|<>) (?:[ ]*+\n?[ >]*+[("'](?:.|\n(?!\n)){0,1000}?[)"'][ ]*+$ | [ ].*)"""
# These need no pairing: [//]: # (words), MDX's {/* words */} and kramdown's {::comment}.
_WHOLE_COMMENT = re.compile(
    rf"""(?P<usual> ^[ \t>]*+(?:[-*+][ ])? \[[^\]\n]*+\]:{_REMARK})
    | ^(?>(?:[ \t>]|[-*+][ ]|\d++[.)][ ])*) \[[^\]\n]*+\]:{_REMARK}  # in any other list
    | \[(?://|comment)\]:{_REMARK}  # after other words
    | (?:\{{|(?<!\))(?<!\)[ ])\{{[ ]+) /\*  # but not C's f() {{ /* empty */ }}
      (?>(?:[^*{{]|\*(?!/)|\{{(?![ ]*/\*))*) \*/\s*\}}
    | \{{::comment\}} (?>(?:[^{{]|\{{(?!:/|::comment))*) \{{:/\w*\}}""",
    re.MULTILINE | re.VERBOSE,
)
# The end of any sign above.
_SIGN = re.compile(r"%%|<!--|-->|comment *-?%\}|\]: *+(?:#|<>)|\{ */\*|\{::comment")
# Unlike two mentions of the sign, as in "%% prints a percent sign, so write 100%%".
_PLAINLY_MEANT = re.compile(r"(?s:\n%%.*%%\n)|\D%%\w(?:.*\S)?%%\W|\s%% .* %%\n")
_COMMENT_IN_A_LINE = re.compile(r"(?<!\S)%%\w(?:(?!%%).)*(?<!\s)%%")
_REST_OF = {
    Place.CELL: re.compile(r"[^|\n]*+"),
    Place.FORMULA: re.compile(r"(?>(?:[^$\\]|\\[^\]])*)"),
    Place.MAYBE_CODE: re.compile(""),
}


class Doubt(Enum):
    """Why the author should look at text that is hidden."""

    MAYBE_NO_COMMENT = auto()
    NEVER_CLOSED = auto()
    NO_END_TAG = auto()


class Hidden(NamedTuple):
    start: int
    end: int
    doubt: Doubt | None = None


def hidden_in(text: str) -> list[Hidden]:
    """The stretches to leave out, in order. They may overlap."""
    signs, tags = [sign.end() for sign in _SIGN.finditer(text)], hidden_html.tags_in(text)
    if not (signs or tags):
        return []
    places = places_of(text, [*signs, *(tag.end() for tag in tags)])
    hidden = [comment for opener in _OPENERS for comment in _paired(text, opener, places)]
    for comment in _WHOLE_COMMENT.finditer(text):
        if places[signs[bisect_left(signs, comment.start() + 1)]] is not Place.CODE:
            doubt = None if comment["usual"] else Doubt.MAYBE_NO_COMMENT
            hidden.append(Hidden(*comment.span(), doubt))
    hidden.sort(key=_in_order)
    return sorted([*hidden, *_hidden_elements(tags, places, hidden)], key=_in_order)


def without(text: str, hidden: list[Hidden]) -> tuple[str, list[int]]:
    """What is left of the text, and the line of the original on which each of its lines starts."""
    kept, lines, position, line = [], [1], 0, 1
    for start, end, _ in [*hidden, Hidden(len(text), len(text))]:
        # A comment with a line to itself takes the line along, so as not to split a table.
        whole_lines = start < end and text[start - 1 : start] == text[end : end + 1] == "\n"
        kept.append(text[position : start - 1 if whole_lines else start])
        lines += range(line + 1, line + 1 + kept[-1].count("\n"))
        line, position = line + text.count("\n", position, end), max(position, end)
    return "".join(kept), lines


def uncommented(text: str) -> str:
    return without(text, hidden_in(text))[0]


def _in_order(stretch: Hidden) -> tuple[int, int]:
    return stretch.start, stretch.end


def _hidden_elements(
    tags: list[hidden_html.Tag], places: dict[int, Place], comments: list[Hidden]
) -> Iterator[Hidden]:
    """A tag in code or in a comment neither opens nor closes one."""
    reach = [0, *accumulate((each.end for each in comments), max)]

    def counts(tag: hidden_html.Tag) -> bool:
        earlier = bisect_left(comments, tag.start(), key=lambda each: each.start)
        return places[tag.end()] is not Place.CODE and reach[earlier] <= tag.start()

    for first, last in hidden_html.elements(filter(counts, tags)):
        may_be_code = places[first.end()] is Place.MAYBE_CODE
        if last:
            yield Hidden(first.start(), last.end(), Doubt.MAYBE_NO_COMMENT if may_be_code else None)
        else:
            yield Hidden(first.start(), len(first.string), Doubt.NO_END_TAG)


def _paired(text: str, opener: re.Pattern[str], places: dict[int, Place]) -> list[Hidden]:
    """Pairs each sign that opens a comment with the next one that closes it."""
    signs = _Signs(text, places)
    found: list[Hidden] = []
    position, first_doubt = 0, None
    while sign := opener.search(text, position):
        start, position = sign.span()
        place = signs.place_at(position)
        if place is Place.CODE:
            continue
        if (end := signs.end_of_comment(sign)) is not None:
            comment = Hidden(start, end, _doubt_about(sign, end, place))
        elif place in _REST_OF:
            # It hides no more than the rest of its place, unless an earlier pair may be wrong.
            end = _end_of_place(sign, place)
            if first_doubt is None and not re.search(r"\w", text[position:end]):
                continue
            since = start if first_doubt is None else first_doubt
            comment = Hidden(since, end, Doubt.MAYBE_NO_COMMENT)
        else:
            # With one sign too many, there is no telling which stretches were meant as private.
            first = next((each.start for each in found if text[each.start] == text[start]), start)
            return [*found, Hidden(first, len(text), Doubt.NEVER_CLOSED)]
        found.append(comment)
        position = end
        if comment.doubt and first_doubt is None:
            first_doubt = start
        if signs.place_at(end) is Place.CODE:  # the comment holds the start of that code
            signs = signs.with_no_sure_code()
    return found


class _Signs:
    """Where a text's signs stand."""

    def __init__(self, text: str, places: dict[int, Place]) -> None:
        self._text, self._places = text, places
        self._closers = cache(self._find_closers)

    def place_at(self, end: int) -> Place:
        return self._places.get(end, Place.PROSE)

    def with_no_sure_code(self) -> "_Signs":
        code = (end for end, place in self._places.items() if place is Place.CODE)
        return _Signs(self._text, self._places | dict.fromkeys(code, Place.MAYBE_CODE))

    def end_of_comment(self, sign: re.Match[str]) -> int | None:
        place = self.place_at(sign.end())
        closers = self._closers(sign.lastgroup, outside_code=place is Place.MAYBE_CODE)
        index = bisect_left(closers, sign.end(), key=re.Match.start)
        if index == len(closers):
            return None
        end = closers[index].end()
        if place is Place.FORMULA and end > _end_of_place(sign, place):
            return None
        if place is Place.MAYBE_CODE and sign[0] == "%%":
            is_pair = self.place_at(end) is place and _is_plainly_meant(sign, end)
            # If this sign is code after all, every later pair is out of step.
            return end if is_pair else closers[-1].end()
        # In "100%% sure %%words%%", the second sign opens the real comment.
        if sign[0] == "%%" and not _is_plainly_meant(sign, end):
            real = _COMMENT_IN_A_LINE.match(self._text, end - 2)
            return real.end() if real else end
        return end

    def _find_closers(self, kind: str, *, outside_code: bool) -> list[re.Match[str]]:
        closers = _CLOSERS[kind].finditer(self._text)
        return [
            it for it in closers if not (outside_code and self.place_at(it.end()) is Place.CODE)
        ]


def _doubt_about(sign: re.Match[str], end: int, place: Place) -> Doubt | None:
    is_odd = sign[0] == "%%" and not _is_plainly_meant(sign, end)
    return Doubt.MAYBE_NO_COMMENT if is_odd or place is Place.MAYBE_CODE else None


def _end_of_place(sign: re.Match[str], place: Place) -> int:
    rest = _REST_OF[place].match(sign.string, sign.end())
    return rest.end() if rest else sign.end()


def _is_plainly_meant(sign: re.Match[str], end: int) -> bool:
    text, start = sign.string, sign.start()
    before, after = text[start - 1 : start] or "\n", text[end : end + 1] or "\n"
    return bool(_PLAINLY_MEANT.fullmatch(before + text[start:end] + after))
