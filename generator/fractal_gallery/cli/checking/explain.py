"""A trial that did not pass, in words for the terminal."""

from collections.abc import Iterator
from itertools import zip_longest

from click import style

from fractal_gallery.cli.checking.columns import padding, width, wrap
from fractal_gallery.cli.checking.crashes import describe_crash
from fractal_gallery.core.calls import Call
from fractal_gallery.core.figure import Figure
from fractal_gallery.judge.files import OtherFile
from fractal_gallery.judge.output import MAX_BYTES, MAX_COLUMNS, MAX_ROWS
from fractal_gallery.judge.trial import Trial
from fractal_gallery.judge.verdict import Fault
from fractal_gallery.judge.wording import Wording, printable
from fractal_gallery.running.execution import Execution

CALLS_SHOWN = 6


def explain(trial: Trial, figure: Figure, words: Wording) -> str:
    paragraphs: list[str] = []
    if trial.verdict and trial.verdict.fault:
        describe = _wrong if trial.verdict.name == "wrong" else _whitespace
        paragraphs += describe(trial.verdict.fault, figure, words)
    if trial.run:
        paragraphs += _trouble(trial.run, trial.is_too_slow, words)
    return "\n\n".join(paragraphs)


def whitespace_rule(fault: Fault, figure: Figure, words: Wording) -> str:
    rule = "rule_padded" if figure.padded else "rule_stripped"
    return words.say(rule, columns=f"{figure.columns:,}", count=f"{fault.count:,}")


def describe_file(file: OtherFile, words: Wording) -> str:
    return words.say(f"file_{file.use}", name=printable(file.name))


def _wrong(fault: Fault, figure: Figure, words: Wording) -> Iterator[str]:
    for number, cause in enumerate(fault.causes):
        yield wrap(f"{words.say('or_else' if number else 'likely_cause')}: {words.describe(cause)}")
    if any(cause.name == "source-code" for cause in fault.causes):
        return  # it is no picture, so its cells and their calls mean nothing
    if fault.remark:
        yield wrap(words.describe(fault.remark))
    counts = {"missing": fault.missing, "extra": fault.extra}
    counts["other"] = fault.count - fault.missing - fault.extra
    kinds = (words.say(f"count_{kind}", count=f"{n:,}") for kind, n in counts.items() if n)
    cells = "one_cell" if fault.count == 1 else "cells"
    tally = words.say(cells, count=f"{fault.count:,}", kinds=", ".join(kinds))
    yield wrap(f"{tally} {_place(fault, words)}")
    yield _side_by_side(fault, words)
    if fault.calls:
        yield "\n".join([f"{words.say('calls')}:", *_call_lines(fault.calls, words)])
    elif not figure.box.holds(fault.row, fault.column):
        yield words.say("outside", rows=f"{figure.rows:,}", columns=f"{figure.columns:,}")


def _whitespace(fault: Fault, figure: Figure, words: Wording) -> Iterator[str]:
    yield wrap(f"{whitespace_rule(fault, figure, words)} {_place(fault, words)}")
    yield _side_by_side(fault, words)


def _trouble(run: Execution, is_too_slow: bool, words: Wording) -> Iterator[str]:
    if run.trouble == "crash":
        yield wrap(describe_crash(run.status, words))
    elif is_too_slow:
        stopped = words.say("too_slow_means", seconds=f"{run.seconds:.1f}")
        yield wrap(f"{stopped} {words.say('wait_longer')}")
    elif run.trouble:
        text = words.say(
            f"trouble_{run.trouble}",
            seconds=f"{run.seconds:.1f}",
            megabytes=f"{run.memory_bytes >> 20:,}",
            bytes=f"{MAX_BYTES:,}",
            rows=f"{MAX_ROWS:,}",
            columns=f"{MAX_COLUMNS:,}",
        )
        if run.trouble == "timeout":
            text += f" {words.say('only_slow')}"
        yield wrap(text)
    if run.stderr:
        yield f"{words.say('standard_error')}\n{quote(run.stderr)}"


def quote(message: str) -> str:
    """What another program said, indented and safe to show."""
    return "\n".join(f"  {printable(line)}" for line in message.expandtabs(4).splitlines())


def _side_by_side(fault: Fault, words: Wording) -> str:
    top, left, got, wanted = fault.excerpt
    yours = words.say("your_output")
    margin = len(str(top + max(len(got), len(wanted)))) + 2
    side = max(map(width, [*got, yours])) + 4

    def line(label: object, one: str, other: str) -> str:
        return f"{label:>{margin}}  {one}{other}".rstrip()

    lines = [style(line("", yours + padding(yours, side), words.say("expected")), bold=True)]
    for row, (one, other) in enumerate(zip_longest(got, wanted, fillvalue=""), top):
        tinted = _tint(one, other, "red") + padding(one, side)
        lines.append(line(row, tinted, _tint(other, one, "green")))
        if row == fault.row:
            caret = " " * (fault.column - left) + "^"
            lines.append(line("", caret.ljust(side), caret))
    return "\n".join([*lines, style(line("", words.say("legend", column=left), ""), dim=True)])


def _tint(row: str, other: str, colour: str) -> str:
    return "".join(
        mark if mark == other[column : column + 1] else style(mark, fg=colour, bold=True)
        for column, mark in enumerate(row)
    )


def _call_lines(calls: tuple[Call, ...], words: Wording) -> list[str]:
    lines = [
        "  "
        + words.say("call", label=call.piece.label, row=call.row, column=call.column)
        + (f", {words.say('child_number', number=call.path[-1])}" if call.path else "")
        for call in calls
    ]
    if len(lines) > CALLS_SHOWN + 1:
        hidden = words.say("more_calls", count=len(lines) - CALLS_SHOWN)
        lines[1 : 1 - CALLS_SHOWN] = [f"  ... {hidden}"]
    return lines


def _place(fault: Fault, words: Wording) -> str:
    return words.say("first_at", row=fault.row, column=fault.column, line=fault.row + 1)
