"""Where one function is called several times in a row: a call that is missing, or badly aimed."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product

from fractal_gallery.mending.source import Edit, added, swap
from fractal_gallery.mending.study import Study

MOST_COMBINED = 40

Arguments = tuple[str, ...]


def edits(block: list[ast.stmt], study: Study) -> Iterator[Edit]:
    source = study.source
    groups: dict[tuple[str, int], list[ast.Call]] = defaultdict(list)
    for call in filter(None, map(call_in, block)):
        groups[source.of(call.func), len(call.args)].append(call)
    for (name, _), calls in groups.items():
        if len(calls) < 2:
            continue
        written = [tuple(map(source.of, call.args)) for call in calls]
        last = next(statement for statement in block if call_in(statement) is calls[-1])
        end, indentation = source.line_span(last)[1], source.indentation(last)
        for cost, arguments in _combined(calls, written, study):
            text = f"{name}({', '.join(arguments)})"
            yield added(cost + 1.2, end, indentation + text)
            for call, own in zip(calls, written, strict=True):
                changed = sum(a != b for a, b in zip(own, arguments, strict=True))
                # Of two calls that are alike, one can be spared.
                distance = 0 if written.count(own) > 1 else 1
                yield swap(cost + (0.1 + 0.7 * distance) * changed, source.span(call), text)
        for arguments in _shifted(calls[-1], written, study):
            yield added(5, end, f"{indentation}{name}({', '.join(arguments)})")


def call_in(statement: ast.stmt) -> ast.Call | None:
    match statement:
        case ast.Expr(value=ast.Call() as call):
            return call
    return None


def _combined(
    calls: list[ast.Call], written: list[Arguments], study: Study
) -> Iterator[tuple[float, Arguments]]:
    """The arguments of different calls put together; then also `x` and `x - k` for `x + k`."""
    given, related = [], []
    for column in zip(*(call.args for call in calls), strict=True):
        texts = [study.source.of(argument) for argument in column]
        given.append(dict.fromkeys(texts))
        for argument in column:
            if isinstance(argument, ast.BinOp) and isinstance(argument.op, ast.Add | ast.Sub):
                mirrored = study.source.of(argument).translate(str.maketrans("+-", "-+"))
                texts += mirrored, study.source.of(argument.left)
        related.append(dict.fromkeys(texts))
    for cost, choices in (2, given), (3.5, related):
        unused = (arguments for arguments in product(*choices) if arguments not in written)
        yield from ((cost, arguments) for arguments in islice(unused, MOST_COMBINED))


def _shifted(call: ast.Call, written: list[Arguments], study: Study) -> Iterator[Arguments]:
    """Each call's arguments, with a variable added to one of them or taken from it."""
    for arguments, name, sign in product(written, study.names(call, "number"), "+-"):
        for at, argument in enumerate(arguments):
            yield *arguments[:at], f"{argument} {sign} {name}", *arguments[at + 1 :]
