"""Wrong programs for the benchmarks of fixes, each with the right one that it was made from."""

import ast
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from benchmarks.measure import ROOT
from fractal_gallery.content.load import load_gallery
from fractal_gallery.content.model import Gallery, Pattern
from fractal_gallery.judge.goals import goals_for
from fractal_gallery.mending.attempts import Attempts
from fractal_gallery.mending.runner import quietly
from fractal_gallery.mending.source import Source, swap
from tests.judge.slips import programs_for, slips_in
from tests.mending.slips import REAL_SLIPS

HELD_BACK = ROOT / "tests/mending/held_back"
# There are fewer programs that are held back, so each gets this many times as many slips.
HELD_BACK_TIMES = 4


class Case(NamedTuple):
    pattern: Pattern
    right: str
    wrong: str
    lines: set[int]
    failing: tuple[int, ...] = ()
    """The size at which it first fails, if that may be a large one."""


def rows_of_cases(count: int) -> Iterator[tuple[str, Iterable[Case]]]:
    gallery = load_gallery(ROOT / "site_src")
    yield "Learners' slips", _real(gallery)
    yield "Bundled mistakes", _bundled(gallery)
    known = [(pattern, code) for pattern in gallery.patterns for code in programs_for(pattern)]
    unseen = [
        (pattern, path.read_text(encoding="utf-8"))
        for pattern in gallery.patterns
        for path in sorted((HELD_BACK / pattern.slug).glob("*.py"))
    ]
    for kind, each in ("one slip", count), ("a loss", count // 2), ("two slips", 1):
        yield f"Tuned on, {kind}", _drawn(known, each, kind)
        yield f"Held back, {kind}", _drawn(unseen, each * HELD_BACK_TIMES, kind)


def _real(gallery: Gallery) -> Iterator[Case]:
    assert gallery.lesson
    for slip in REAL_SLIPS:
        pattern = gallery.lesson.task if slip.slug == "lesson" else gallery.find(slip.slug)
        assert pattern
        yield Case(pattern, slip.path.read_text(encoding="utf-8"), slip.code, set(slip.lines))


def _bundled(gallery: Gallery) -> Iterator[Case]:
    for pattern in gallery.patterns:
        for mistake in pattern.mistakes:
            if mistake.program.language == "Python":
                wrong = mistake.program.code
                right = wrong.replace(mistake.line, mistake.fix)
                yield _case(pattern, right, wrong)._replace(failing=(mistake.size,))


def _drawn(programs: list[tuple[Pattern, str]], count: int, kind: str) -> Iterator[Case]:
    """At random, from those that do harm. Two slips are on different lines."""
    for pattern, code in programs:
        texts = _losses_in(code) if kind == "a loss" else (slip.code for slip in slips_in(code))
        candidates = [_case(pattern, code, text) for text in texts]
        Random(code).shuffle(candidates)
        harmful = filter(_is_wrong, candidates)
        for _, case in zip(range(count), harmful, strict=False):
            if kind == "two slips":
                case = _joined(case, next(each for each in harmful if each.lines != case.lines))
            if _is_wrong(case):
                yield case


def _losses_in(code: str) -> Iterator[str]:
    """The program without one operand, or without one call. Its lines keep their numbers."""
    source = Source(code)
    for node in source.nodes:
        if isinstance(node, ast.BinOp) and node.lineno == node.end_lineno:
            for kept in node.left, node.right:
                yield swap(0, source.span(node), source.bracketed(kept)).applied(code)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            siblings = getattr(source.parents[node], "body", [])
            calls = [each for each in siblings if isinstance(each, ast.Expr)]
            if node in calls and len(calls) > 1 and source.parents[node] is not source.tree:
                yield swap(0, source.line_span(node), "").applied(code)


def _case(pattern: Pattern, right: str, wrong: str) -> Case:
    pairs = enumerate(zip(right.split("\n"), wrong.split("\n"), strict=True), 1)
    return Case(pattern, right, wrong, {number for number, (a, b) in pairs if a != b})


def _joined(one: Case, other: Case) -> Case:
    lines = one.wrong.split("\n")
    for line in other.lines:
        lines[line - 1] = other.wrong.split("\n")[line - 1]
    return _case(one.pattern, one.right, "\n".join(lines))


def _is_wrong(case: Case) -> bool:
    goals = goals_for(case.pattern)
    with quietly():
        return Attempts(case.wrong, goals).progress < len(goals)
