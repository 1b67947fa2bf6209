"""Other tools' syntax that a note holds and we don't follow. Its author is told, once a kind."""

import re
from collections.abc import Iterator

from fractal_gallery.base.errors import Complaint, line_of
from fractal_gallery.content.markup import syntax
from fractal_gallery.content.markup.documents import Document

# By what a warning calls them.
_LEFT_AS_TYPED = {
    "Hugo's shortcodes": re.compile(r"\{\{[<%] ?/?\w+"),
    "Liquid's tags and variables": re.compile(r"(?<!\{)\{%-? *[a-z]+|\{\{ *(?:site|page)\.\w+"),
    "Tabs and snippets of MkDocs": re.compile(r'===[!+]? "|--8<-- '),
    "Tistory's pictures and files": re.compile(r"\[##_\w+"),
    "MDX components": re.compile(r"</[A-Z][a-z]\w*>|<[A-Z][a-z]\w* [^<>]*/>"),
    "Logseq's macros and block references": re.compile(
        r"\{\{(?:embed|query|video|renderer|cloze) |\(\([0-9a-f]{8}-|#\+BEGIN_"
    ),
}
_LEFT_OUT = {
    # Jupyter styles each table that it exports, and nobody would miss that.
    "Styles": re.compile(rf"(?!<style(?: scoped|[^<]*dataframe)){syntax.STYLE}"),
    "Imports of MDX components": re.compile(f"(?m)^{syntax.COMPONENT_IMPORT}"),
}


def not_understood(document: Document) -> Iterator[Complaint]:
    def warning(found: re.Match[str], message: str) -> Complaint:
        line = line_of(found[0], document.text)
        return Complaint(message, document.path, line, "Other tools' syntax")

    text = document.visible.text
    # Searching the source first is quick, and rules out nearly every note.
    for name, sign in _LEFT_AS_TYPED.items():
        if sign.search(text) and (found := sign.search(document.tree.text(("pre", "code")))):
            yield warning(found, f'{name} are left as typed ("{found[0]}…"). Use plain Markdown.')
    for name, sign in _LEFT_OUT.items():
        if sign.search(text) and (found := sign.search(syntax.without_code(text))):
            yield warning(found, f"{name} are left out. To show them as code, put them in a fence.")
