"""The job that runs a pattern's rule.py."""

import traceback
from collections.abc import Iterator
from typing import Any

from fractal_gallery.content.patterns.results import as_piece
from fractal_gallery.core.family import PieceTable
from fractal_gallery.core.limits import FigureError

FILENAME = "<rule.py>"


def make_pieces(code: str, sizes: list[int], background: str) -> Iterator[dict[str, Any]]:
    """A result for loading the rule, and then one for each size. An error is the last.

    A size's result has only the entries that it adds to the table. Pickle would not do: a rule may
    define its own subclass, nest pieces deeper than pickle recurses, or make a million equal ones.
    """
    table = PieceTable()
    try:
        names: dict[str, Any] = {}
        exec(compile(code, FILENAME, "exec"), names)
        if not callable(names.get("figure")):
            raise FigureError("No function is named figure. Add: def figure(n): ...")
        yield {}
        for n in sizes:
            sent = len(table.entries)
            root = table.add(as_piece(names["figure"](n), background))
            yield {"pieces": table.entries[sent:], "root": root}
    except (Exception, SystemExit) as error:
        yield {"error": _explain(error), "line": _line(error)}


def _explain(error: BaseException) -> str:
    match error:
        case FigureError():
            return str(error)
        case RecursionError():
            return "The rule never reaches its base case. Make every call move towards one."
        case EOFError():
            return "A rule is given no input. Remove input(), and take the size from figure(n)."
        case SyntaxError():
            return f"Not valid Python: {error.msg}. Mend this line."
    return f"The rule raised {type(error).__name__}: {error}. Mend this line."


def _line(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError):
        return error.lineno
    stack = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in stack if frame.f_code.co_filename == FILENAME]
    # In an overflow the last line is wherever the stack ran out; the commonest is the call.
    if isinstance(error, RecursionError):
        return max(dict.fromkeys(lines), key=lines.count, default=None)
    return lines[-1] if lines else None
