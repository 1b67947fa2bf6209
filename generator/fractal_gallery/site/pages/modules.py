"""One JavaScript module, taken apart into what it imports, what it exports and the rest."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain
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
    "await" @await
    (meta_property "import") @meta
    (call_expression function: (import) arguments: (arguments . (_))) @late_import
"""
# Starting with the space itself lets the search skip over all that is not one.
_NEEDLESS_SPACE = re.compile(
    rb"""\s(?:
        (?<=[\n{(\[,;:=]\s) \s*      # indentation, and any space where a statement goes on
      | \s* (?=[})\]=])
      | (?<=[})\]][ ]) [ ]*          # beside other brackets, a line break may end a statement
      | (?<=[ ]) [ ]* (?=[{(\[:])
      | (?<=\w[ ]) (?=[-+*/%<>&|?!]) # between a name and an operator, but not as in `a + +b`
      | (?<=[-+*/%<>&|?][ ]) (?=\w)
    )""",
    re.VERBOSE,
)
_PRIVATE_NAME = re.compile(rb"#[\w$\x80-\xff]+")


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
    return Module(
        [_import(statement) for statement in imports],
        [_text(name) for export in exports for name in _declared(export)],
        _compact(code, dropped, literals=found.get("literal", [])),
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
        if not _is_in_a_function(node):
            yield node, 'A joined script cannot wait here. Move "await" into an async function.'
    for node in found.get("meta", []):
        yield node, 'A joined script has no "import.meta". Use "document.currentScript".'
    for node in found.get("late_import", []):
        if re.match(r"import\s*\(\s*['\"`]\.", _text(node)):
            yield node, "This file is not published by itself. Import it at the top instead."


def _first_error(node: Node) -> Node:
    faulty = [child for child in node.children if child.has_error]
    return _first_error(faulty[0]) if faulty else node


def _is_in_a_function(node: Node | None) -> bool:
    while node and "function" not in node.type and node.type != "method_definition":
        node = node.parent
    return node is not None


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


def _compact(code: bytes, dropped: list[Node], literals: list[Node]) -> str:
    """While the spaces are taken out, a zero byte holds each literal's place. No text has one."""
    rest, set_aside, position = bytearray(), [], 0
    is_literal = dict.fromkeys(dropped, False) | dict.fromkeys(literals, True)
    for node in sorted(is_literal, key=lambda node: node.start_byte):
        if node.start_byte < position:
            continue
        rest += code[position : node.start_byte]
        position = node.end_byte
        text = code[node.start_byte : position]
        if is_literal[node]:
            set_aside.append(text)
            rest += b"\0"
        elif b"\n" in text:
            # A line break may end a statement, even from inside a comment.
            rest += b"\n"
        elif not rest[-1:].isspace():
            rest += b" "
    squeezed = _NEEDLESS_SPACE.sub(b"", rest + code[position:])
    between = _with_short_names(squeezed, b" ".join(set_aside)).split(b"\0")
    return b"".join(chain(*zip(between, [*set_aside, b""], strict=True))).decode().strip()


def _with_short_names(code: bytes, literals: bytes) -> bytes:
    """No other module can see a #name. One that a template string may use stays as it is."""
    names, kept = set(_PRIVATE_NAME.findall(code)), set(_PRIVATE_NAME.findall(literals))
    letters = (f"#{letter}".encode() for letter in ascii_letters)
    free = (short for short in letters if short not in names and short not in kept)
    renamed = dict(zip(sorted(names - kept), free, strict=False))
    return _PRIVATE_NAME.sub(lambda name: renamed.get(name[0], name[0]), code)


def _children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.children if child.type == kind]


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _line(node: Node) -> int:
    return node.start_point.row + 1
