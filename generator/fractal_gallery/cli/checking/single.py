"""One output or one program, judged and explained. Each function tells whether it passed."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import IO

import click

from fractal_gallery.base.reading import read_code
from fractal_gallery.cli.checking.costs import describe_cost
from fractal_gallery.cli.checking.data import as_data
from fractal_gallery.cli.checking.explain import quote
from fractal_gallery.cli.checking.request import Request
from fractal_gallery.cli.checking.scoreboard import Scoreboard
from fractal_gallery.cli.checking.suggestion import suggestion
from fractal_gallery.judge.cost import cost_of
from fractal_gallery.judge.report import Report
from fractal_gallery.judge.suggest import suggest
from fractal_gallery.judge.trial import compare_outputs, try_file, try_program
from fractal_gallery.running.compiling import Runnable, compiled
from fractal_gallery.running.languages import BY_SUFFIX, PYTHON, language_of
from fractal_gallery.running.tools import CompileError


def check_output(request: Request, file: IO[bytes]) -> bool:
    report = Report([try_file(request.pattern, request.sizes[0], file)])
    if not request.as_json:
        click.echo(Scoreboard(request, None).conclusion(report))
    return _finish(request, report)


def check_command(request: Request, command: Sequence[str]) -> bool:
    return _finish(request, _judge(request, Runnable(command, language_of(command))))


def check_source(request: Request, source: Path, is_fix_wanted: bool) -> bool:
    words, language = request.words, BY_SUFFIX[source.suffix.lower()]
    try:
        with compiled(source) as program:
            report = _judge(request, program)
    except CompileError as error:
        click.echo(f"{words.say('compile_error', file=source)}\n\n{quote(str(error))}", err=True)
        if not is_fix_wanted:
            if language is PYTHON:
                click.echo(f"\n{words.say('offer_suggest')}", err=True)
            return False
        report = Report([], language)
    failed = request.failures(report.trials)
    if language is PYTHON and (failed or not report.trials):
        if is_fix_wanted:
            n = failed[0].n if failed else request.sizes[0]
            fix = suggest(request.pattern, read_code(source), n, request.timeout)
            report = report._replace(fix=fix)
            if not request.as_json:
                click.echo(f"\n{suggestion(fix, source, len(request.pattern.sizes), words)}")
        elif not request.as_json and not failed[0].is_too_slow:
            click.echo(f"\n{words.say('offer_suggest')}")
    return _finish(request, report)


def _judge(request: Request, program: Runnable) -> Report:
    """Unless JSON is wanted, each size is shown as it ends, and the conclusion after them."""
    pattern, sizes, timeout = request.pattern, request.sizes, request.timeout
    scoreboard = Scoreboard(request, program.language)
    runs = try_program(pattern, sizes, program, timeout, every_cause=request.as_json)
    trials = list(runs) if request.as_json else scoreboard.tabulate(runs, click.echo)
    cost = cost_of(pattern, trials, program, timeout)
    report = Report(list(compare_outputs(trials)), program.language, cost)
    if not request.as_json:
        paragraphs = [scoreboard.conclusion(report), *describe_cost(report, request)]
        click.echo("\n\n".join(paragraphs))
    return report


def _finish(request: Request, report: Report) -> bool:
    if request.as_json:
        click.echo(json.dumps(as_data(report, request), indent=2))
    return report.passes(request.ignore_trailing)
