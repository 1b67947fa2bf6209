"""The changes that are worth trying on a program.

Each has a cost: about 1 for the commonest slips, such as another operator, and up to 8 for a long
shot. Nothing here knows a pattern, or a style of solving one.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator

from fractal_gallery.mending.edits import habits, statements, surplus, terms, tokens, unbound
from fractal_gallery.mending.source import Edit, Source, together
from fractal_gallery.mending.study import Study

TWIN_COST = 1


def edits_for(study: Study) -> list[Edit]:
    """Cheapest first."""
    source, edits = study.source, [*statements.edits(study), *unbound.edits(study)]
    twins: dict[object, list[Edit]] = defaultdict(list)
    for node in source.nodes:
        if (
            isinstance(node, ast.expr | ast.stmt)
            and (doubt := study.doubt(node.lineno)) is not None
        ):
            place = _place_of(node, source)
            for edit in _edits_at(node, study):
                edits.append(Edit(edit.cost + doubt, *edit[1:]))
                twins[place, _change_of(edit, source)].append(edits[-1])
    # What is forgotten for a row is often forgotten for its column too.
    for alike in twins.values():
        if len({edit.parts for edit in alike}) == len(alike) > 1:
            edits.append(together(max(edit.cost for edit in alike) + TWIN_COST, alike))
    # Of two lines that are alike, the later is the likelier to be a copy that was left unchanged.
    return sorted(edits, key=lambda edit: (edit.cost, -edit.parts[0][0]))


def _edits_at(node: ast.expr | ast.stmt, study: Study) -> Iterator[Edit]:
    yield from tokens.edits(node, study)
    yield from habits.edits(node, study)
    if isinstance(node, ast.expr):
        yield from surplus.edits(node, study.source)
        yield from terms.edits(node, study)


def _place_of(node: ast.expr | ast.stmt, source: Source) -> object:
    """Equal for nodes that play the same part in one line."""
    parent = source.parents[node]
    is_first = next(ast.iter_child_nodes(parent)) is node
    return node.lineno, type(node), type(parent), type(getattr(parent, "op", None)), is_first


def _change_of(edit: Edit, source: Source) -> object:
    return tuple((source.text[start:end], new) for start, end, new in edit.splices)
