"""One wrong program, and its changes, tried from the cheapest."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from types import CodeType

from fractal_gallery.mending.edits import edits_for, syntax
from fractal_gallery.mending.goals import Goal
from fractal_gallery.mending.runner import Budget, Ran, compiled, run
from fractal_gallery.mending.source import Edit, Source
from fractal_gallery.mending.study import Study

# Python refuses a text with one of these.
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
STEPS_PER_CELL = 40
SLOWEST_STEPS_A_SECOND = 500_000


def generous(goal: Goal) -> Budget:
    """More than any right program needs."""
    return Budget(20_000 + 3 * STEPS_PER_CELL * goal.cells, 0.5, 2 * goal.side + 10)


class Attempts:
    """A program's *progress* is how many goals it meets in a row, plus its likeness to the next."""

    def __init__(self, text: str, goals: Sequence[Goal]) -> None:
        self.text, self._goals = text, goals
        self._likenesses: dict[tuple[int, str], float] = {}
        self._error: SyntaxError | None = None
        self._parts: list[tuple[int, int, CodeType]] = []
        """Each top-level statement, so that only the one that changes is compiled again."""
        self.progress, self._failing, self._budget = -1.0, 0, generous(goals[0])
        try:
            code = compiled(text)
        except SyntaxError as error:
            self._error = error
            return
        self.progress, self._failing, ran = self._progress([code], range(len(goals)))
        # Most changes fail as this program does, so they get little more than it needed.
        steps, seconds = (0, 0) if ran.is_runaway else (ran.steps, ran.seconds)
        steps = 500 + 2 * steps + STEPS_PER_CELL * goals[self._failing].cells
        seconds = 0.04 + 4 * seconds + steps / SLOWEST_STEPS_A_SECOND
        self._budget = generous(goals[self._failing])._replace(steps=steps, seconds=seconds)

    def tried(self, seen: set[int]) -> Iterator[tuple[Edit, str, float]]:
        """Each change, with the program that it gives and that program's progress."""
        order = [self._failing, *(n for n in range(len(self._goals)) if n != self._failing)]
        for edit in self._edits():
            text = edit.applied(self.text)
            if hash(text) in seen:
                continue
            seen.add(hash(text))
            try:
                parts = self._compiled(edit, text)
            except UNREADABLE:
                continue
            yield edit, text, self._progress(parts, order, self._budget)[0]

    def _edits(self) -> list[Edit]:
        if self._error:
            return sorted(syntax.edits(self.text, self._error), key=lambda edit: edit.cost)
        source, goal = Source(self.text), self._goals[self._failing]
        with suppress(SyntaxError):
            spans = dict.fromkeys(map(source.line_span, source.tree.body))
            self._parts = [(start, end, compiled(self.text[start:end])) for start, end in spans]
        return edits_for(Study(source, self._goals[: self._failing], goal, generous(goal)))

    def _compiled(self, edit: Edit, text: str) -> list[CodeType]:
        first, last = edit.splices[0].start, edit.splices[-1].end
        for start, end, old in self._parts if edit.kind == "change" else ():
            if start <= first and last <= end:
                new = compiled(edit.applied(self.text[start:end], start))
                return [new if code is old else code for _, _, code in self._parts]
        return [compiled(text)]

    def _progress(
        self, parts: list[CodeType], order: Sequence[int], budget: Budget | None = None
    ) -> tuple[float, int, Ran]:
        """With the goal that it failed at, and how. `budget` is for the first goal alone."""
        for number in order:
            goal = self._goals[number]
            ran = run(parts, goal.given, budget or generous(goal))
            budget = None
            if (likeness := self._likeness(number, ran)) < 1:
                return number + likeness, number, ran
        return len(self._goals), number, ran

    def _likeness(self, number: int, ran: Ran) -> float:
        """Any picture is better than a crash, and a late crash is better than an early one."""
        if ran.output is None:
            return -0.3 if ran.is_runaway else -0.3 / (1 + ran.steps / 20)
        goal = self._goals[number]
        if len(ran.output) > 1000 + 20 * goal.cells:
            return 0
        if (number, ran.output) not in self._likenesses:
            self._likenesses[number, ran.output] = goal.likeness(ran.output)
        return self._likenesses[number, ran.output]
