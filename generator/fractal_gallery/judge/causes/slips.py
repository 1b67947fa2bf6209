"""Slips in the recursive calls, each made on purpose at every level."""

from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

from fractal_gallery.core.calls import Call
from fractal_gallery.core.pieces import Piece
from fractal_gallery.judge.causes.closeup import Closeup, Edges
from fractal_gallery.judge.causes.evidence import Cause, Cell, Copy
from fractal_gallery.judge.causes.places import about
from fractal_gallery.judge.causes.search import Search


class Rule(NamedTuple):
    """On one axis, a child goes to `parent` × its parent's place + `offset` × its own + `plus`."""

    parent: int = 1
    offset: int = 1
    plus: int = 0


RIGHT, FORGOTTEN = Rule(), Rule(parent=0)
MISPLACED = [*(Rule(plus=plus) for plus in (-1, 1, -2, 2)), *(Rule(offset=k) for k in (-1, 0, 2))]
# A program may stop at the figure's smallest call, or stamp the level above it.
BASE_DEPTHS = (0, 1)
MAX_CHILDREN = 32


class Slip(NamedTuple):
    name: str
    children: frozenset[int]
    rules: tuple[Rule, Rule] | None = None
    """How the children's row and column are worked out. None if they are never called."""

    def place(self, parent: Cell, offset: Cell) -> Cell:
        row, column = (
            rule.parent * start + rule.offset * step + rule.plus
            for rule, start, step in zip(self.rules or (), parent, offset, strict=True)
        )
        return row, column


def slips_at_every_level(closeup: Closeup) -> list[Cause]:
    # A slip at every level is a claim about the whole output, which one call cannot show.
    if closeup.call.path or len(closeup.call.children()) > MAX_CHILDREN:
        return []
    search = Search(closeup)
    return next(filter(None, (_fitting(search, edges) for edges in closeup.edges)), [])


def _fitting(search: Search, edges: Edges) -> list[Cause]:
    """The first slip of each kind that gives the output."""
    root, causes = search.closeup.call, dict[str, Cause]()
    others = search.besides([root]).items()
    for slip, base in product(_slips(len(root.children())), BASE_DEPTHS):
        # A copy that lands on another looks missing, and that cause is found first.
        if search.is_spent or (slip.name == "misplaced-copy" and causes):
            break
        # To blame the recursion, a slip must show at two levels or more.
        levels = 1 if slip.name == "one-child" else 2
        if slip.name in causes or root.piece.call_depth - base < levels:
            continue
        drawn = _draw(search, slip, base, edges, root.piece, (root.row, root.column))
        if search.is_made_of(chain(drawn, others)):
            causes[slip.name] = _cause(root, slip)
    return list(causes.values())


def _slips(count: int) -> Iterator[Slip]:
    everyone = frozenset(range(count))
    singles = [frozenset([number]) for number in range(count)]
    for children in (everyone, *singles):
        for rules in ((FORGOTTEN, FORGOTTEN), (FORGOTTEN, RIGHT), (RIGHT, FORGOTTEN)):
            yield Slip("forgotten-offset", children, rules)
    if count > 2:
        yield from (Slip("one-child", everyone - single) for single in singles)
    yield from (Slip("missing-block", single) for single in singles if count > 1)
    for single, rule in product(singles, MISPLACED):
        yield Slip("misplaced-copy", single, (rule, RIGHT))
        yield Slip("misplaced-copy", single, (RIGHT, rule))


def _draw(
    search: Search, slip: Slip, base: int, edges: Edges, piece: Piece, at: Cell
) -> Iterator[tuple[Cell, str]]:
    if piece.call_depth <= base:
        yield from search.placed(search.closeup.shape(piece), *at, edges)
        return
    number = -1
    for down, across, part in piece.parts:
        number += bool(part.label)
        if not (part.label and number in slip.children):
            yield from _draw(search, slip, base, edges, part, (at[0] + down, at[1] + across))
        elif slip.rules:
            yield from _draw(search, slip, base, edges, part, slip.place(at, (down, across)))


def _cause(root: Call, slip: Slip) -> Cause:
    children = root.children()
    slipped = [child for child in children if child.path[-1] in slip.children]
    child = slipped[0]
    if slip.name == "forgotten-offset":
        axes = {(FORGOTTEN, RIGHT): "row", (RIGHT, FORGOTTEN): "column"}
        facts = {"axis": axes.get(slip.rules or (RIGHT, RIGHT), "both")}
        if len(slipped) < len(children):
            return Cause(slip.name, {**about(root, child), **facts}, "one")
        return Cause(slip.name, facts)
    if slip.rules:
        at = root.row, root.column
        row, column = slip.place(at, (child.row - root.row, child.column - root.column))
        found = {"found_row": row, "found_column": column, "every_level": 1}
        copy = Copy(child.path, child.box, child.piece.box.moved(row, column))
        return Cause(slip.name, {**about(root, child), **found}, copies=(copy,))
    copies = tuple(Copy(each.path, each.box, None) for each in slipped)
    if slip.name == "missing-block":
        return Cause(slip.name, {**about(root, child), "every_level": 1}, copies=copies)
    kept = next(each for each in children if each not in slipped)
    return Cause(slip.name, about(root, kept), "" if kept.path[-1] else "first", copies)
