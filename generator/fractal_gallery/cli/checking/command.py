"""`check`: judge a saved output, or run a program and judge that."""

import json
import os
import re
import shutil
import signal
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import IO

import click

from fractal_gallery.cli.common import allowed_size, open_pattern, source_option
from fractal_gallery.content.model import Pattern


class CommandWithProgram(click.Command):
    """Passes what follows `--` as `command`. Click itself would take its first word for N."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        split = args.index("--") if "--" in args else len(args)
        ctx.params["command"] = args[split + 1 :]
        return super().parse_args(ctx, args[:split])

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND...]"]


@click.command(cls=CommandWithProgram)
@click.argument("name", metavar="PATTERN")
@click.argument("arguments", metavar="[N] [PROGRAM]", nargs=-1)
@click.option("--file", type=click.File("rb"), help="A saved output; - is standard input.")
@click.option("--ignore-trailing", is_flag=True, help="Pass a right picture with wrong whitespace.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=30,
    metavar="SECONDS",
    help="Stop a program after this long at one size (30 by default).",
)
@click.option(
    "--suggest",
    "is_fix_wanted",
    is_flag=True,
    help="Search for a small change that mends a Python program, and print it as a diff. This "
    "runs changed copies of the program, in a temporary folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@source_option
def check(
    name: str,
    arguments: tuple[str, ...],
    command: list[str],
    file: IO[bytes] | None,
    ignore_trailing: bool,
    timeout: float,
    is_fix_wanted: bool,
    as_json: bool,
    source: Path | None,
) -> None:
    """Judge an output or a program, and explain what is wrong.

    PROGRAM is a source file in Python, C, C++, Java or JavaScript. It gets N on standard input, as
    the original judge gives it. N may be a range such as 3-27; without it, every size is tried,
    smallest first. The exit status is 0 only if every size is accepted.

    \b
      fractal-gallery check carpet my.py
      fractal-gallery check carpet 27 --file out.txt
      fractal-gallery check carpet 3-81 -- ruby my.rb
    """
    from fractal_gallery.base.reading import read_text
    from fractal_gallery.cli.checking.data import as_data
    from fractal_gallery.cli.checking.explain import quote
    from fractal_gallery.cli.checking.language import system_language
    from fractal_gallery.cli.checking.scoreboard import Scoreboard
    from fractal_gallery.cli.checking.suggestion import fix_data, suggestion
    from fractal_gallery.judge.suggest import suggest
    from fractal_gallery.judge.trial import compare_outputs, try_file, try_program
    from fractal_gallery.judge.wording import Wording
    from fractal_gallery.running.compiling import CompileError, Runnable, compiled

    size, code = _size_and_code(arguments, command)
    if bool(file) == bool(code or command):
        raise click.UsageError(
            "Give either --file FILE, a source file such as my.py, or -- COMMAND"
        )
    python = code if code and code.suffix.lower() == ".py" else None
    if is_fix_wanted and not python:
        raise click.UsageError("--suggest needs a Python file, as in: check carpet my.py --suggest")
    pattern = open_pattern(source, name)
    sizes = pattern.sizes if size is None else _sizes(pattern, size)
    if file and (size is None or len(sizes) > 1):
        raise click.UsageError("Say which size the file holds, as in: check carpet 27 --file FILE")
    words = Wording(system_language())
    scoreboard = Scoreboard(pattern, words, ignore_trailing)
    trials = [try_file(pattern, sizes[0], file)] if file else []
    if code or command:
        _exit_cleanly_on_signals()
        try:
            with compiled(code) if code else nullcontext(Runnable(command)) as program:
                runs = try_program(pattern, sizes, program, timeout, every_cause=as_json)
                trials = (
                    list(runs) if as_json else scoreboard.tabulate(runs, len(sizes), click.echo)
                )
        except CompileError as error:
            click.echo(f"{words.say('compile_error', file=code)}\n\n{quote(str(error))}", err=True)
            if not is_fix_wanted:
                if python:
                    click.echo(f"\n{words.say('offer_suggest')}", err=True)
                sys.exit(1)
        trials = list(compare_outputs(trials))
    failed = [trial.n for trial in trials if not trial.passes(ignore_trailing)]
    if not trials:  # it did not compile
        failed = [sizes[0]]
    is_sought = python and failed and is_fix_wanted
    if trials and not as_json:
        click.echo(scoreboard.conclusion(trials))
    fix = suggest(pattern, read_text(python), failed[0], timeout) if python and is_sought else None
    if as_json:
        data = as_data(pattern, trials, ignore_trailing) | {"fix": fix_data(fix)}
        click.echo(json.dumps(data, indent=2))
    elif python and failed:
        found = suggestion(fix, python, len(pattern.sizes), words)
        click.echo(f"\n{found if is_sought else words.say('offer_suggest')}")
    sys.exit(1 if failed else 0)


def _size_and_code(arguments: Sequence[str], command: list[str]) -> tuple[str | None, Path | None]:
    """N if it is given, and the source file, which may also stand alone after `--`."""
    from fractal_gallery.running.compiling import LANGUAGES

    files = [Path(word) for word in arguments if Path(word).suffix[1:2].isalpha()]
    sizes = [word for word in arguments if Path(word) not in files]
    is_launched = files and sizes and sizes[-1].rstrip("0123456789").isalpha()
    if is_launched or len(sizes) > 1 or len(files) + bool(command) > 1:
        raise click.UsageError("Put -- before a command, as in: check carpet -- python my.py")
    if files and files[0].suffix.lower() not in LANGUAGES:
        raise click.UsageError(
            f"{files[0]} is not a {', '.join(LANGUAGES)} file. For a saved output, put --file "
            "before it. For another language, put its whole command after --."
        )
    if len(command) == 1 and Path(command[0]).suffix.lower() in LANGUAGES:
        files = [] if _runs_itself(command[0]) else [Path(command[0])]
    if files and not files[0].is_file():
        raise click.UsageError(f"There is no file {files[0]}. Check its name and folder.")
    return next(iter(sizes), None), next(iter(files), None)


def _runs_itself(word: str) -> bool:
    """Whether this is an executable script that names its own interpreter."""
    if os.name == "nt" or not (path := shutil.which(word)):
        return False
    with Path(path).open("rb") as script:
        return script.read(2) == b"#!"


def _sizes(pattern: Pattern, text: str) -> list[int]:
    span = re.fullmatch(r"([0-9]{1,30})-([0-9]{1,30})", text.strip())
    if not span:
        return [allowed_size(pattern, text)]
    if sizes := [n for n in pattern.sizes if int(span[1]) <= n <= int(span[2])]:
        return sizes
    whole = f"{pattern.sizes[0]}-{pattern.sizes[-1]}"
    raise click.UsageError(f"{pattern.slug} has no size in {text}. Its whole range is {whole}.")


def _exit_cleanly_on_signals() -> None:
    """Turns these signals into an exit, so that the program is stopped on the way out.

    It runs in a session of its own, so the signal itself would never reach it.
    """
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
