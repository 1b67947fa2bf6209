"""Trials as a table and a conclusion, for people."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice

from click import style

from fractal_gallery.cli.checking.columns import padding, wrap
from fractal_gallery.cli.checking.explain import explain, whitespace_rule
from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.trial import Trial
from fractal_gallery.judge.wording import Wording

COLOURS = {"accepted": "green", "whitespace": "yellow", "skipped": None}
# With more sizes than this, the accepted ones share a line instead of getting one each.
MOST_LISTED = 20


class Scoreboard:
    def __init__(self, pattern: Pattern, words: Wording, ignore_trailing: bool) -> None:
        self._pattern, self._words, self._ignore_trailing = pattern, words, ignore_trailing

    def tabulate(
        self, trials: Iterable[Trial], count: int, show: Callable[[str], None]
    ) -> list[Trial]:
        """Shows a table of `count` trials as they come, with repeats of an outcome in one line."""
        shown: list[Trial] = []
        for (outcome, _), alike in groupby(trials, lambda trial: (trial.outcome, trial.together)):
            if not shown:
                show("\n".join(self._head()))
            is_listed = outcome == "accepted" and count <= MOST_LISTED
            for trial in alike if is_listed else islice(alike, 1):
                show(self._row([trial]))
                shown.append(trial)
            if repeats := list(alike):
                show(self._row(repeats))
                shown += repeats
        show("")
        return shown

    def conclusion(self, trials: Sequence[Trial]) -> str:
        """Explains one failure, or says that there is none. One that has a cause says the most."""
        failed = [trial for trial in trials if not trial.passes(self._ignore_trailing)]
        if not failed:
            return "\n".join(self._success(trials))
        worst = next((trial for trial in failed if trial.outcome != "whitespace"), failed[0])
        if worst.outcome == "wrong":
            worst = next((trial for trial in failed if trial.has_cause), worst)
        parts = [self._heading(worst), explain(worst, self._pattern.figures[worst.n], self._words)]
        first = failed[0]
        if (
            first is not worst
            and first.outcome == "whitespace"
            and first.verdict
            and first.verdict.fault
        ):
            figure = self._pattern.figures[first.n]
            rule = whitespace_rule(first.verdict.fault, figure, self._words)
            parts.append(f"{self._heading(first)}\n{wrap(rule)}")
        return "\n\n".join(parts)

    def _success(self, trials: Sequence[Trial]) -> Iterator[str]:
        say, judge = self._words.say, self._pattern.judge
        count = sum(not trial.together for trial in trials)
        subject = f"N = {trials[0].n}" if count == 1 else say("all_sizes", count=count)
        summary = style(f"{subject}: ", bold=True) + self._outcome("accepted")
        is_lenient = any(trial.outcome == "whitespace" for trial in trials)
        yield f"{summary}, {say('ignoring_trailing')}" if is_lenient else summary
        if any(trial.over_limits(judge) for trial in trials):
            yield say("over_limits")
        if trials[0].run and judge.several and count == 1:
            yield say("one_size_only")

    def _heading(self, trial: Trial) -> str:
        subject = f"N = {trial.n}"
        if trial.together:
            key = "together_at" if trial.verdict else "together"
            subject = self._words.say(key, sizes=_listed(trial.together), n=trial.n)
        return style(f"{subject}: ", bold=True) + self._outcome(trial.outcome)

    def _head(self) -> Iterator[str]:
        say, judge = self._words.say, self._pattern.judge
        yield style(
            _line("N", say("head_time"), say("head_memory"), say("head_verdict")), bold=True
        )
        if judge.seconds or judge.memory_bytes:
            seconds = f"{judge.seconds:g} s" if judge.seconds else ""
            memory = _megabytes(judge.memory_bytes) if judge.memory_bytes else ""
            yield style(_line(say("head_limit"), seconds, memory, ""), dim=True)

    def _row(self, trials: Sequence[Trial]) -> str:
        """One line for trials of one outcome, with the most time and memory that any took."""
        first, say = trials[0], self._words.say
        sizes = f"{first.n}-{trials[-1].n}" if len(trials) > 1 else str(first.n)
        notes = [self._outcome(first.outcome)]
        if first.together:
            sizes = ""
            notes[0] += f" ({say('in_one_run', sizes=_listed(first.together))})"
        over = {name: None for trial in trials for name in trial.over_limits(self._pattern.judge)}
        notes += [style(say(f"over_{name}"), fg="yellow") for name in over]
        runs = [trial.run for trial in trials if trial.run]
        seconds = f"{max(run.seconds for run in runs):.2f} s" if runs else ""
        memory = _megabytes(max(run.memory_bytes for run in runs)) if runs else ""
        return _line(sizes, seconds, memory, ", ".join(notes))

    def _outcome(self, outcome: str) -> str:
        return style(self._words.say(f"outcome_{outcome}"), fg=COLOURS.get(outcome, "red"))


def _line(sizes: str, time: str, memory: str, outcome: str) -> str:
    cells = (padding(text, 8) + text for text in (sizes, time, memory))
    return "  ".join([*cells, outcome]).rstrip()


def _listed(sizes: Sequence[int]) -> str:
    return ", ".join(map(str, sizes))


def _megabytes(count: int) -> str:
    return f"{count / 2**20:,.0f} MB" if count >= 2**20 else "< 1 MB"
