"""One-token slips in a right Python program, and what each then prints."""

import ast
import io
import sys
import tokenize
import tracemalloc
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout
from itertools import pairwise
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple
from unittest.mock import patch

from fractal_gallery.content.model import Pattern
from fractal_gallery.judge.verdict import judge

# Right programs in other styles than the gallery's own solutions.
PROGRAMS = Path(__file__).with_name("styles")
SIZES_TRIED = 3
MAX_STEPS = 50_000
# A power of a larger number is one step that may never end.
MAX_ARGUMENT = 10_000
MAX_MEMORY_BYTES = 5_000_000
SWAPS = {
    "+": ["-", "*"],
    "-": ["+"],
    "*": ["+", "//"],
    "//": ["%", "*"],
    "%": ["//"],
    "==": ["!=", "<=", ">="],
    "!=": ["=="],
    "<": ["<=", ">"],
    ">": [">=", "<"],
    "<=": ["<"],
    "+=": ["-=", "="],
    "*=": ["+="],
    "//=": ["-="],
    "and": ["or"],
    "or": ["and"],
    "continue": ["break", "pass"],
    "return": ["pass;"],
    "True": ["False"],
    "False": ["True"],
    '" "': ['""', '"  "', '"*"'],
    '"*"': ['" "'],
}


class Slip(NamedTuple):
    line: str
    code: str


class RunawayError(BaseException):
    """No `except Exception` in the program catches this."""


def programs_for(pattern: Pattern) -> list[str]:
    paths = [*(pattern.folder / "solutions").glob("*.py"), *(PROGRAMS / pattern.slug).glob("*.py")]
    return [path.read_text(encoding="utf-8") for path in sorted(paths)]


def first_wrong(code: str, pattern: Pattern) -> tuple[int, bytes] | None:
    """The smallest size at which the picture is wrong, and that output, if the program runs."""
    for n in pattern.sizes[:SIZES_TRIED]:
        output = printed_by(code, pattern.judge.input_for(n))
        if output is None:
            return None
        file, separator = io.BytesIO(output), pattern.judge.separator
        if judge(file, pattern.figures, n, separator, seeks_cause=False).name == "wrong":
            return n, output
    return None


def slips_in(code: str) -> Iterator[Slip]:
    """Another operator, a number off by one, a variable mistaken or off by one, a term lost."""
    lines = code.split("\n")
    variables = _variables(code)
    tokens = list(tokenize.generate_tokens(io.StringIO(code).readline))
    for token, following in pairwise(tokens):
        (row, start), (_, stop), text = token.start, token.end, token.string
        line = lines[row - 1]
        changes = [(other, stop) for other in SWAPS.get(text, [])]
        if text.isdigit():
            changes += [(str(int(text) + step), stop) for step in (-1, 1)]
        if others := variables.get(token.start):
            changes += [(other, stop) for other in [*others, f"({text} + 1)", f"({text} - 1)"]]
            if following.string in ("+", "*"):
                changes.append(("", following.end[1]))
        for other, end in changes:
            changed = line[:start] + other + line[end:]
            yield Slip(changed.strip(), "\n".join([*lines[: row - 1], changed, *lines[row:]]))


def printed_by(code: str, given: str) -> bytes | None:
    """None if the program crashes or runs away."""
    steps = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > MAX_STEPS or tracemalloc.get_traced_memory()[0] > MAX_MEMORY_BYTES:
            raise RunawayError
        arguments = frame.f_locals.values() if event == "call" else ()
        if any(isinstance(value, int) and value > MAX_ARGUMENT for value in arguments):
            raise RunawayError
        return count

    with (
        patch("sys.stdin", io.StringIO(given)),
        redirect_stdout(io.StringIO()) as printed,
        warnings.catch_warnings(action="ignore"),
    ):
        tracemalloc.start()
        sys.settrace(count)
        try:
            exec(code, {"__name__": "__main__"})
        except (Exception, RunawayError):
            return None
        finally:
            sys.settrace(None)
            tracemalloc.stop()
    return printed.getvalue().encode()


def _variables(code: str) -> dict[tuple[int, int], list[str]]:
    """Where a variable is read, and the others of its statement, which it may be mistaken for."""
    tree = ast.parse(code)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    assigned |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    read = [name for name in names if name.id in assigned and isinstance(name.ctx, ast.Load)]
    return {
        (name.lineno, name.col_offset): sorted(
            {other.id for other in read if abs(other.lineno - name.lineno) <= 1} - {name.id}
        )
        or ["0"]
        for name in read
    }
