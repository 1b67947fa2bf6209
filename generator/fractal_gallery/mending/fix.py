"""A change that works, as plain data to show a step at a time."""

from collections.abc import Iterator, Sequence
from difflib import unified_diff
from typing import TypedDict

from fractal_gallery.mending.effect import first_ill_effect
from fractal_gallery.mending.goals import Goal
from fractal_gallery.mending.source import Edit, Kind, Span, line_at


class Place(TypedDict):
    """One line of the original. A line that is added goes after it."""

    kind: Kind
    line: int
    pieces: list[str]
    """The line's text. Every second piece is a part that changes."""


class Fix(TypedDict):
    program: str
    places: list[Place]
    diff: list[str]
    """A unified diff, without the files' names."""
    step: tuple[int, int] | None
    """A line, and how often it has run before it first does harm, at the first goal that fails."""


def described(text: str, edits: Sequence[Edit], goals: Sequence[Goal]) -> Fix:
    program = text
    for edit in edits:
        program = edit.applied(program)
    parts: dict[tuple[int, Kind], list[Span]] = {}
    for kind, span in _parts(text, edits):
        parts.setdefault((line_at(text, span[0]), kind), []).append(span)
    places = [
        Place(kind=kind, line=line, pieces=_pieces(text, spans))
        for (line, kind), spans in sorted(parts.items())
    ]
    lines = {place["line"] for place in places}
    old, new = (each.removesuffix("\n").split("\n") for each in (text, program))
    diff = list(unified_diff(old, new, lineterm=""))[2:]
    step = first_ill_effect(text, program, lines, goals)
    return Fix(program=program, places=places, diff=diff, step=step)


def _parts(text: str, edits: Sequence[Edit]) -> Iterator[tuple[Kind, Span]]:
    """What each edit points at, in the original text."""
    first, *others = edits
    yield from ((first.kind, part) for part in _narrowed(first, text))
    for second in others:
        for start, end in _narrowed(second, first.applied(text)):
            span = first.origin(start), first.origin(end)
            # A change to a line that has just been added is part of adding it.
            if not (first.kind == "add" and span == first.parts[0]):
                yield second.kind, span


def _narrowed(edit: Edit, text: str) -> Sequence[Span]:
    """Of a call that is rewritten whole, only the arguments that differ."""
    if edit.kind != "change" or edit.parts != (edit.splices[0][:2],):
        return edit.parts
    start, end, new = edit.splices[0]
    olds, news = text[start:end].split(", "), new.split(", ")
    if len(olds) != len(news):
        return edit.parts
    spans = []
    for old, new in zip(olds, news, strict=True):
        if old != new:
            spans.append((start, start + len(old)))
        start += len(old) + len(", ")
    return spans


def _pieces(text: str, spans: list[Span]) -> list[str]:
    place = text.rfind("\n", 0, spans[0][0]) + 1
    line_end = f"{text}\n".index("\n", place)
    pieces: list[str] = []
    for start, end in sorted(spans):
        start, end = max(start, place), min(max(end, place), line_end)
        pieces += text[place:start], text[start:end]
        place = end
    return [*pieces, text[place:line_end]]
