"""A term that has been lost."""

import ast
from collections.abc import Iterator

from fractal_gallery.mending.source import Edit, Source, Splice, swap
from fractal_gallery.mending.study import Study

OPERANDS = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Call, ast.Subscript, ast.List)
# The usual ways to get from one size to the next.
SCALINGS = ("// 2", "// 3", "* 2", "* 3")


def edits(node: ast.expr, study: Study) -> Iterator[Edit]:
    if not _is_operand(node, study.source):
        return
    sort = study.sort(node)
    if sort in ("number", None):
        for edit in _arithmetic(node, study):
            yield edit if sort else edit._replace(cost=edit.cost + 1.5)
    if sort in ("text", "list", None):
        yield from _joined(node, study)
    if sort == "number":
        yield from _repeated(node, study)
    yield from _borrowed(node, study)


def _arithmetic(node: ast.expr, study: Study) -> Iterator[Edit]:
    source, parent = study.source, study.source.parents[node]
    names = study.names(node, "number")
    is_literal = isinstance(node, ast.Constant)
    if not _is_sum(parent):
        # Inside a product the new sum needs brackets, so it is the less likely.
        extra = 1.3 if isinstance(parent, ast.BinOp) else 0
        for cost, term in () if is_literal else ((3, "+ 1"), (3, "- 1"), (5, "+ 2"), (5, "- 2")):
            yield _after(cost + extra, node, term, source)
        for name, far in names.items():
            if is_literal and not extra:
                yield _before(3.5 + far, node, f"{name} +", source)
            else:
                yield _after(3.5 + extra + far, node, f"+ {name}", source)
            yield _after(4.3 + extra + far, node, f"- {name}", source)
            yield _before(5.5 + extra + far, node, f"{name} -", source)
    if isinstance(parent, ast.BinOp) and parent.right is node:
        # Without brackets, a term put here regroups the expression.
        for name, far in names.items():
            if not isinstance(parent.op, ast.Add):
                yield _before(4.8 + far, node, f"{name} +", source)
            if not isinstance(parent.op, ast.Add | ast.Sub | ast.Mult):
                yield _before(5.3 + far, node, f"{name} *", source)
    if _is_sum(node):
        yield swap(5, source.span(node), f"({source.of(node)})")
    elif not isinstance(getattr(parent, "op", None), ast.Mult) or is_literal:
        for name, far in names.items():
            yield _after(3.7 + far, node, f"* {name}", source)
    if is_literal:
        for name, far in names.items():
            for cost, operator in (4, "-"), (4, "//"), (5, "%"):
                yield _before(cost + far, node, f"{name} {operator}", source)
            yield _after(5.5 + far, node, f"** {name}", source)
            yield _after(6 + far, node, f"** ({name} - 1)", source)
    else:
        yield _before(5.5, node, "2 **", source)
        yield _before(5.5, node, "3 **", source)
        yield from (_after(4.6, node, scaling, source) for scaling in SCALINGS)
        yield from (_after(5.5, node, f"% {number}", source) for number in (2, 3))
        yield _before(5, node, "-", source, gap="")
        for name, far in names.items():
            yield _after(5.3 + far, node, f"// {name}", source)
            yield _after(6.5 + far, node, f"% {name}", source)
    if isinstance(node, ast.BinOp) and isinstance(node.right, ast.Constant):
        span = source.between(node.left, node.right)[0], source.span(node)[1]
        yield from (swap(4, span, step) for step in (*SCALINGS, "- 1"))


def _joined(node: ast.expr, study: Study) -> Iterator[Edit]:
    """Another piece before or after a string or a list, or several of it."""
    source, sort = study.source, study.sort(node)
    pieces = dict(study.names(node, sort or "text"))
    if sort != "list":
        pieces |= {'" "': 0.3, '"*"': 1.3}
    # The two sides of a row are often alike.
    for other in study.operations_near(node):
        if other.lineno == node.lineno and _is_sum(other):
            for side in other.left, other.right:
                if study.sort(side) != "number" and not isinstance(side, ast.Name):
                    pieces[source.of(side)] = 0.3
    is_joined = _is_sum(source.parents[node])
    cost = 3.3 if is_joined or _is_sum(node) else 4.5
    for piece, far in pieces.items():
        if not _is_sum(node):
            yield _before(cost + far, node, f"{piece} +", source)
        if not is_joined:
            yield _after(cost + far, node, f"+ {piece}", source)
    for times, far in {"2": 0, "3": 0, **study.names(node, "number")}.items():
        yield _after(5 + far, node, f"* {times}", source)


def _repeated(node: ast.expr, study: Study) -> Iterator[Edit]:
    """A count without the string or the list that it should repeat."""
    source = study.source
    if not isinstance(source.parents[node], ast.Compare | ast.Slice | ast.Subscript):
        marks = {'" "': 0.0, '"*"': 1, '[" "]': 1.5, 'b" "': 2}
        for text, far in (marks | study.names(node, "text") | study.names(node, "list")).items():
            edit = _before(5 + far, node, f"{text} *", source)
            if isinstance(node, ast.BinOp) and source.bracketed(node) == source.of(node):
                edit = swap(edit.cost, source.span(node), f"{text} * ({source.of(node)})")
            yield edit


def _borrowed(node: ast.expr, study: Study) -> Iterator[Edit]:
    """A term that the same function has elsewhere: as it is, or with one name for another."""
    source, sort = study.source, study.sort(node)
    for donor in study.operations_near(node):
        if _is_sum(donor) and _is_sum(source.parents[node]):
            continue
        if donor is node or sort not in (None, study.sort(donor), "number"):
            continue
        is_near = abs(donor.lineno - node.lineno) <= 1
        operator = source.text[slice(*source.between(donor.left, donor.right))]
        is_lead_lost = isinstance(node, ast.Constant) or sort != "number"
        for term in (donor.right, donor.left) if is_lead_lost else (donor.right,):
            for cost, text in _variants(term, node, study, is_near):
                if term is donor.right:
                    yield _after(cost, node, f"{operator} {text}", source)
                else:
                    yield _before(cost, node, f"{text} {operator}", source)
        if not _is_sum(donor) and sort == study.sort(donor):
            yield from (_after(6, node, f"{sign} {source.of(donor)}", source) for sign in "+-")


def _variants(
    term: ast.expr, node: ast.expr, study: Study, is_near: bool
) -> Iterator[tuple[float, str]]:
    start, text = study.source.bracketed_span(term)[0], study.source.bracketed(term)
    if isinstance(term, ast.Name):
        return  # every name is tried anyway
    yield 4.2 if is_near else 5.2, text
    for old in ast.walk(term) if is_near else ():
        if isinstance(old, ast.Name) and old in study.source.parents:
            for name, far in study.names(node, "number").items():
                yield 5 + far, swap(0, study.source.span(old), name).applied(text, start)


def _after(cost: float, node: ast.expr, term: str, source: Source) -> Edit:
    """Brackets are added where the term would otherwise bind to something else."""
    start, end = source.span(node)
    parent, is_added = source.parents[node], term[0] in "+-"
    opening, closing = "", f" {term}"
    if _is_sum(node) and not is_added:
        opening, closing = "(", f") {term}"
    if isinstance(parent, ast.BinOp) and source.bracketed_span(node) == (start, end):
        is_exponent_or_base = isinstance(parent.op, ast.Pow)
        if not _is_sum(parent) and (is_added or parent.right is node or is_exponent_or_base):
            opening, closing = f"({opening}", f"{closing})"
    return Edit(cost, (Splice(start, start, opening), Splice(end, end, closing)), ((start, end),))


def _before(cost: float, node: ast.expr, term: str, source: Source, gap: str = " ") -> Edit:
    start, end = source.bracketed_span(node) if _is_sum(node) else source.span(node)
    return Edit(cost, (Splice(start, start, term + gap),), ((start, end),))


def _is_sum(node: ast.AST) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub)


def _is_operand(node: ast.expr, source: Source) -> bool:
    """Whether it is a value that could be part of a larger expression."""
    parent = source.parents[node]
    if not isinstance(node, OPERANDS) or isinstance(getattr(node, "ctx", None), ast.Store):
        return False
    is_used_whole = isinstance(parent, ast.Expr | ast.Attribute | ast.UnaryOp)
    is_head = isinstance(parent, ast.Call | ast.Subscript) and node is next(
        ast.iter_child_nodes(parent)
    )
    return not is_used_whole and not is_head
