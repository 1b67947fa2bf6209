"""Which patterns a note names, although it has no [[link]] to them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from fractal_gallery.base.filenames import legible
from fractal_gallery.content.model import Gallery, Note, Pattern
from fractal_gallery.content.notes.names import readable

# What else people call a judge, by the name that an origin gives it.
_JUDGES = {
    "atcoder": ("앳코더",),
    "boj": ("백준", "baekjoon", "baekjun", "acmicpc"),
    "codeforces": ("코드포스",),
    "codeup": ("코드업",),
    "hackerrank": ("해커랭크",),
    "jungol": ("정올",),
    "leetcode": ("리트코드",),
    "poj": (),
    "programmers": ("프로그래머스",),
    "swea": (),
}
_SIGN = r"(?:[^\w\n]|_)"
# A number with a unit is not a problem's number.
_UNIT = r"(?: ?(?:[kmg]?i?b|bytes?|ms|px)(?![a-z])| ?바이트|[개년줄%])"
# What may stand between a judge and a problem, as in "백준 문제 2447, 2448번".
_BETWEEN = re.compile(
    rf"(?>(?:{_SIGN}|\d|[번의와과]|문제|온라인 ?저지|online judge|problems?|no|and|kr|net)*)"
)
_JUDGE_AFTER = re.compile(r"번? ?[(\[]| (?:on|at|from) ")
# Four or five digits, which rules out weeks and submissions, and not a year.
_PROBLEM_NUMBER = re.compile(rf"(?<!\d)(?!20[1-3]\d(?!\d))\d{{4,5}}(?!\d|{_UNIT})")
# It must have a path: a link to a judge's home page names no problem.
_PAGE_ADDRESS = re.compile(r"https?://(?:www\.)?([^/]+/.+?)/?")
# How many characters may lie between a judge's name and a problem's.
_REACH = 60


class Mentions:
    def __init__(self, gallery: Gallery) -> None:
        self._notes_start = len(gallery.source.parts) + 1
        titles = {title: each for each in gallery.patterns for title in _titles(each, gallery)}
        names = {**titles, **gallery.names}
        self._patterns = {_key(name): pattern for name, pattern in names.items()}
        self._name = _any_of(names)
        self._judges_of = {each.slug: set(_judges(each)) for each in gallery.patterns}
        self._judges = {
            name: judge
            for judge in sorted(set(_JUDGES).union(*self._judges_of.values()))
            for name in (judge, *_JUDGES.get(judge, ()))
        }
        self._judge = re.compile(rf"(?<![a-z])(?:{'|'.join(self._judges)})(?![a-z])")
        self._addresses = [
            (address[1], pattern)
            for pattern in gallery.patterns
            for origin in pattern.origins
            if (address := _PAGE_ADDRESS.fullmatch(_fold(origin.url)))
        ]

    def in_note(self, note: Note) -> list[Pattern]:
        """The patterns that a note names. Those in its title, path or tags come first."""
        tree = note.document.tree
        links = (link.attributes.get("href", "") for link in tree.walk("a"))
        text = _fold("\n".join([tree.text(), *links]))
        return _once([*self.in_heading(note), *self._by_address(text), *self._beside_a_judge(text)])

    def in_heading(self, note: Note) -> list[Pattern]:
        """The patterns that a note's title, path or tags name."""
        path = legible(note.document.path)
        names = map(readable, (path.stem, *path.parts[self._notes_start : -1]))
        return self.in_names(note.title, *names, *note.tags)

    def in_names(self, *names: str) -> list[Pattern]:
        """The patterns named here. "LeetCode 2447" and "1932 Triangle" are other problems."""
        text = _fold("\n".join(names))
        judges = {self._judges[name] for name in self._judge.findall(text)} & _JUDGES.keys()
        is_about_another = self.names_another(text)
        found = []
        for name in self._name.findall(text):
            pattern = self._patterns[_key(name)]
            own_judges = self._judges_of[pattern.slug]
            is_elsewhere = judges and own_judges and judges.isdisjoint(own_judges)
            if not (is_elsewhere or (is_about_another and name.isalpha())):
                found.append(pattern)
        return _once(found)

    def names_another(self, name: str) -> bool:
        """Whether the name holds problem numbers, none of which belongs to a pattern."""
        numbers = {_key(number) for number in _PROBLEM_NUMBER.findall(name)}
        return bool(numbers) and numbers.isdisjoint(self._patterns)

    def _by_address(self, text: str) -> Iterator[Pattern]:
        for address, pattern in self._addresses:
            if address in text and re.search(rf"{re.escape(address)}(?![a-z0-9-])", text):
                yield pattern

    def _beside_a_judge(self, text: str) -> Iterator[Pattern]:
        for judge in self._judge.finditer(text):
            start, end = judge.span()
            for name in self._name.finditer(text, max(start - _REACH, 0), end + 2 * _REACH):
                is_near = start <= name.start() < end + _REACH
                follows = is_near and _BETWEEN.fullmatch(text[end : name.start()])
                pattern = self._patterns[_key(name[0])]
                is_theirs = self._judges[judge[0]] in self._judges_of[pattern.slug]
                if is_theirs and (follows or _JUDGE_AFTER.fullmatch(text[name.end() : start])):
                    yield pattern


def _once(patterns: list[Pattern]) -> list[Pattern]:
    return list({pattern.slug: pattern for pattern in patterns}.values())


def _judges(pattern: Pattern) -> Iterator[str]:
    """An origin's problem starts with its judge, as "BOJ 2447" does."""
    for origin in pattern.origins:
        if word := re.match(r"[^\W\d_]+", _fold(origin.problem)):
            yield next((judge for judge, names in _JUDGES.items() if word[0] in names), word[0])


def _titles(pattern: Pattern, gallery: Gallery) -> Iterator[str]:
    """A pattern's titles, except those too common to mean it, such as "별" or "Fractal"."""
    for title in (*pattern.title.values(), *(origin.title for origin in pattern.origins)):
        others = (other for other in gallery.patterns if other is not pattern)
        if len(key := _key(title)) > 1 and not any(key in _runs(each.slug) for each in others):
            yield title


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    """Finds the longest name at each place, however it is spaced, but never within a word."""
    longest_first = sorted({tuple(_runs(name)) for name in names}, key=lambda n: (-len(n), n))
    spellings = "|".join(map(_spelling, longest_first))
    return re.compile(spellings or "(?!)")


def _spelling(runs: tuple[str, ...]) -> str:
    parts = [rf"(?<!\d)0{{0,3}}{run}(?!\d|{_UNIT})" if run.isdecimal() else run for run in runs]
    spelling = f"{_SIGN}{{0,3}}".join(parts)
    if runs[0].isalpha():
        spelling = ("(?<![a-z])" if runs[0].isascii() else "(?<![가-힣])") + spelling
    # A Korean name may be followed by a particle, so only a Latin one must end the word.
    if runs[-1].isalpha() and runs[-1].isascii():
        spelling += "(?![a-z])"
    return spelling


def _runs(name: str) -> list[str]:
    """Splits a name into numbers without leading zeros, words, and syllables of Hangul."""
    return re.findall(r"[1-9]\d*|0(?!\d)|[가-힣]|[^\W\d_가-힣]+", _fold(name))


def _key(name: str) -> str:
    return "".join(_runs(name))


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()
