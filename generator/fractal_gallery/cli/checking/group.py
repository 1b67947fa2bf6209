"""Several programs, in a row each: the verdict, the first size that fails, and the cause."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from fractal_gallery.base.errors import GalleryError
from fractal_gallery.base.filenames import legible
from fractal_gallery.cli.checking.columns import padding, width
from fractal_gallery.cli.checking.data import as_data
from fractal_gallery.cli.checking.request import Request
from fractal_gallery.cli.checking.summary import Summary, summarise
from fractal_gallery.judge.cost import cost_of
from fractal_gallery.judge.report import Report
from fractal_gallery.judge.trial import MOST_SEARCHED, Trial, compare_outputs, try_program
from fractal_gallery.judge.wording import printable
from fractal_gallery.running.compiling import compiled
from fractal_gallery.running.languages import BY_SUFFIX
from fractal_gallery.running.tools import CompileError

# Rows are printed as they come, so this is for the usual verdicts. A longer one pushes its row.
VERDICT_COLUMNS = 24


class Entry(NamedTuple):
    name: str
    report: Report
    error: CompileError | GalleryError | None = None
    """Why it could not be run."""


def check_group(request: Request, sources: Sequence[Path]) -> bool:
    """Whether they all passed."""
    entries = (_judge(request, source) for source in sources)
    if request.as_json:
        judged = list(entries)
        click.echo(json.dumps([_entry_data(entry, request) for entry in judged], indent=2))
    else:
        judged = _tabulate(entries, [_name(source) for source in sources], request)
    return all(entry.report.passes(request.ignore_trailing) for entry in judged)


def _judge(request: Request, source: Path) -> Entry:
    pattern, timeout, language = request.pattern, request.timeout, BY_SUFFIX[source.suffix.lower()]
    try:
        with compiled(source) as program:
            runs = try_program(
                pattern, request.sizes, program, timeout, every_cause=request.as_json
            )
            trials = list(runs if request.as_json else _enough_for_a_row(runs))
            cost = cost_of(pattern, trials, program, timeout)
    except (CompileError, GalleryError) as error:
        return Entry(_name(source), Report([], language), error)
    return Entry(_name(source), Report(list(compare_outputs(trials)), language, cost))


def _enough_for_a_row(trials: Iterable[Trial]) -> Iterator[Trial]:
    """Ends after the failures that a cause is looked for in."""
    failures = 0
    for trial in trials:
        yield trial
        failures += not trial.passes(ignore_trailing=True)
        if failures == MOST_SEARCHED:
            return


def _tabulate(entries: Iterable[Entry], names: Sequence[str], request: Request) -> list[Entry]:
    say = request.words.say
    name_columns = max(map(width, [*map(printable, names), say("head_program")]))
    size_columns = len(str(request.sizes[-1]))

    def line(name: str, row: Summary) -> str:
        verdict = click.style(row.verdict, row.colour) + padding(row.verdict, VERDICT_COLUMNS)
        cells = name + padding(name, name_columns), verdict, row.n.rjust(size_columns), row.cause
        return "  ".join(cells).rstrip()

    head = Summary(say("head_verdict"), None, "N", say("head_cause"))
    click.echo(click.style(click.unstyle(line(say("head_program"), head)), bold=True))
    judged = []
    for entry in entries:
        click.echo(line(printable(entry.name), summarise(entry.report, entry.error, request)))
        judged.append(entry)
    passed = sum(entry.report.passes(request.ignore_trailing) for entry in judged)
    click.echo(f"\n{say('group_total', passed=passed, count=len(judged))}")
    return judged


def _entry_data(entry: Entry, request: Request) -> dict[str, object]:
    error = str(entry.error) if entry.error else None
    return {"file": entry.name, **as_data(entry.report, request), "error": error}


def _name(source: Path) -> str:
    return legible(source).as_posix()
