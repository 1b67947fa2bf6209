"""A term too many, or terms in the wrong order."""

import ast
from collections.abc import Iterator
from itertools import combinations

from fractal_gallery.mending.source import Edit, Located, Source, Splice, swap, together

MOST_SWAPPED = 8


def edits(node: ast.expr, source: Source) -> Iterator[Edit]:
    yield from _dropped(node, source)
    yield from _reordered(node, source)


def _dropped(node: ast.expr, source: Source) -> Iterator[Edit]:
    match node:
        case ast.BinOp(left=left, right=right) | ast.BoolOp(values=[left, right]):
            for kept, lost in (left, right), (right, left):
                cost = 1.3 if source.of(lost) in ("1", "2") else 2.8
                is_bare = isinstance(kept, ast.Name | ast.Constant)
                span = source.bracketed_span(node) if is_bare else source.span(node)
                yield swap(cost, span, source.bracketed(kept))
        case ast.UnaryOp(operand=kept):
            yield swap(2, source.span(node), source.bracketed(kept))
        case ast.Call(func=ast.Attribute(value=kept), args=[]) | ast.Call(args=[kept]):
            yield swap(4, source.span(node), source.of(kept))
    if isinstance(node, ast.Call | ast.List | ast.Tuple):
        items: list[Located] = [*(node.args if isinstance(node, ast.Call) else node.elts)]
        items += getattr(node, "keywords", ())
        spans = list(map(source.span, items))
        for number, (start, end) in enumerate(spans):
            # The comma goes with it.
            if number:
                cut = spans[number - 1][1], end
            else:
                cut = start, spans[1][0] if spans[1:] else end
            yield Edit(4.5, (Splice(*cut, ""),), ((start, end),))


def _reordered(node: ast.expr, source: Source) -> Iterator[Edit]:
    match node:
        case ast.Call(args=items) | ast.Tuple(elts=items) | ast.List(elts=items):
            pairs = list(combinations(items[:MOST_SWAPPED], 2))
        case ast.Subscript(value=ast.Subscript(slice=row), slice=column):
            pairs = [(row, column)]
        case ast.BinOp(left=ast.BinOp(right=left) | left, op=ast.Add() | ast.Sub(), right=right):
            pairs = [(left, right)]
        case ast.IfExp(body=left, orelse=right):
            pairs = [(left, right)]
        case _:
            return
    cost = 3.8 if isinstance(node, ast.BinOp) else 2.8
    if isinstance(source.parents[node], ast.For) and isinstance(node, ast.Tuple | ast.List):
        cost = 0.9  # the order of turns is easy to get wrong
    for pair in pairs:
        swaps = [swap(0, source.span(old), source.of(new)) for old, new in (pair, pair[::-1])]
        yield together(cost, swaps)
