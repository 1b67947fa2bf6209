"""One JavaScript module, taken apart into what it imports, what it exports and the rest."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from fractal_gallery.base.errors import Complaint, GalleryError

_JAVASCRIPT = Language(tree_sitter_javascript.language())

_PATTERNS = """
    [(comment) (hash_bang_line)] @comment
    [(string) (template_string) (regex)] @literal
    (private_property_identifier) @private
    "await" @await
    (meta_property "import") @meta
    (call_expression function: (import) arguments: (arguments . (_))) @late_import
"""
_NEEDLESS_SPACE = re.compile(
    # Indentation, spaces beside punctuation, and line breaks that cannot end a statement.
    rb"(?<=[\n{(\[,;:=])\s+|(?<=[})\]]) +|\s+(?=[})\]=])| +(?=[{(\[:])"
    # Spaces between an operator and a name. Two operators, as in `a + +b`, must stay apart.
    rb"|(?<=\w) (?=[-+*/%<>&|?!])|(?<=[-+*/%<>&|?]) (?=\w)"
)
_FUNCTION = re.compile("function|method_definition")
_TEMPLATE = re.compile("template_string")


class Import(NamedTuple):
    address: str
    line: int
    names: dict[str, str]
    """By each local name, the name that it is exported under: "default" and "*" included."""


class Module(NamedTuple):
    imports: list[Import]
    exports: list[str]
    body: str
    """Without imports, `export`, comments, or most of the space that means nothing."""


@lru_cache(maxsize=512)
def parse_module(source: str, path: Path) -> Module:
    code = source.encode()
    root = Parser(_JAVASCRIPT).parse(code).root_node
    found = QueryCursor(_query()).captures(root)
    if refusals := [Complaint(why, path, _line(node)) for node, why in _refusals(root, found)]:
        raise GalleryError(*refusals)
    imports, exports = _children(root, "import_statement"), _children(root, "export_statement")
    keywords = [export.children[0] for export in exports]
    dropped = [*imports, *keywords, *found.get("comment", [])]
    literals = {node: _text(node) for node in found.get("literal", [])}
    return Module(
        [_import(statement) for statement in imports],
        [_text(name) for export in exports for name in _declared(export)],
        _compact(code, dropped, spelt=literals | _short_names(found.get("private", []))),
    )


@cache
def _query() -> Query:
    return Query(_JAVASCRIPT, _PATTERNS)


def _refusals(root: Node, found: dict[str, list[Node]]) -> Iterator[tuple[Node, str]]:
    """Whatever would not mean the same inside a function of a classic script."""
    if root.has_error:
        yield _first_error(root), "This is not valid JavaScript. Mend this line."
        return
    for export in _children(root, "export_statement"):
        if not _declared(export):
            remedy = 'Write "export const name", "export function name" or "export class Name".'
            yield export, f"This kind of export cannot be joined into one script. {remedy}"
    for node in found.get("await", []):
        if not _is_within(node, _FUNCTION):
            yield node, 'A joined script cannot wait here. Move "await" into an async function.'
    for node in found.get("meta", []):
        yield node, 'A joined script has no "import.meta". Use "document.currentScript".'
    for node in found.get("late_import", []):
        if re.match(r"import\s*\(\s*['\"`]\.", _text(node)):
            yield node, "This file is not published by itself. Import it at the top instead."


def _first_error(node: Node) -> Node:
    faulty = [child for child in node.children if child.has_error]
    return _first_error(faulty[0]) if faulty else node


def _is_within(node: Node | None, kinds: re.Pattern[str]) -> bool:
    return node is not None and (bool(kinds.search(node.type)) or _is_within(node.parent, kinds))


def _declared(export: Node) -> list[Node]:
    """The names that an export declares, if they are all plain and never assigned again."""
    declaration = export.child_by_field_name("declaration")
    if not declaration or _children(export, "default"):
        return []
    if not _children(declaration, "const"):
        return declaration.children_by_field_name("name")
    names = [each.children[0] for each in _children(declaration, "variable_declarator")]
    return names if all(name.type == "identifier" for name in names) else []


def _import(statement: Node) -> Import:
    names = {}
    for clause in _children(statement, "import_clause"):
        for name in _children(clause, "identifier"):
            names[_text(name)] = "default"
        for namespace in _children(clause, "namespace_import"):
            names[_text(namespace.children[-1])] = "*"
        for braces in _children(clause, "named_imports"):
            for specifier in _children(braces, "import_specifier"):
                names[_text(specifier.children[-1])] = _text(specifier.children[0])
    [address] = statement.children_by_field_name("source")
    return Import(_text(address)[1:-1], _line(statement), names)


def _short_names(privates: list[Node]) -> dict[Node, str]:
    """No other module can see a #name, so it can be as short as we like."""
    # A template string is kept as it is written, and so then is any name that it uses.
    quoted = {_text(node) for node in privates if _is_within(node, _TEMPLATE)}
    known = {_text(node) for node in privates}
    short = (f"#{letter}" for letter in ascii_letters if f"#{letter}" not in known)
    renamed = dict(zip(sorted(known - quoted), short, strict=False))
    return {node: renamed.get(_text(node), _text(node)) for node in privates}


def _compact(code: bytes, dropped: list[Node], spelt: dict[Node, str]) -> str:
    done, loose, position = b"", b"", 0
    for node in sorted([*dropped, *spelt], key=lambda node: node.start_byte):
        if node.start_byte < position:
            continue
        loose += code[position : node.start_byte]
        position = node.end_byte
        if node in spelt:
            done, loose = done + _squeezed(loose) + spelt[node].encode(), b""
        elif "\n" in _text(node):
            # A line break may end a statement, even from inside a comment.
            loose += b"\n"
        elif not loose[-1:].isspace():
            loose += b" "
    return (done + _squeezed(loose + code[position:])).decode().strip()


def _squeezed(code: bytes) -> bytes:
    return _NEEDLESS_SPACE.sub(b"", code)


def _children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.children if child.type == kind]


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _line(node: Node) -> int:
    return node.start_point.row + 1
