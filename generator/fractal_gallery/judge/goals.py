"""The outputs that a search for a fix aims at. The page's are made in scripts/try/fix/goals.js."""

from collections.abc import Sequence

from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.answer import Answer
from fractal_gallery.judge.several import sizes_together
from fractal_gallery.mending.goals import Goal

# A change is first run at a few small sizes, and at those that failed unless they are large.
MOST_SMALL, SMALL_CELLS = 6, 1200
MAX_CELLS = 100_000


def goals_for(pattern: Pattern, *failing: int) -> list[Goal]:
    def fits(n: int, cells: int) -> bool:
        return pattern.figures[n].rows * pattern.figures[n].columns <= cells

    sizes = {n for n in pattern.sizes[:MOST_SMALL] if fits(n, SMALL_CELLS)}
    sizes |= {pattern.sizes[0], *failing}
    runs: list[Sequence[int]] = [[n] for n in sorted(sizes)]
    if pattern.judge.several and len(pattern.sizes) > 1:
        runs.append(sizes_together(pattern.sizes))
    return [_goal(pattern, run) for run in runs if all(fits(n, MAX_CELLS) for n in run)]


def _goal(pattern: Pattern, sizes: Sequence[int]) -> Goal:
    separator = pattern.judge.separator
    rows: list[str] = []
    for n in sizes:
        if rows and separator is not None:
            rows.append(separator)
        rows += Answer(pattern.figures[n]).rows()
    return Goal(pattern.judge.input_for(*sizes), rows, pattern.figures[n].padded, separator)
