"""MkDocs' `!!! tip` and Docusaurus's `:::tip`, read as the quotation `> [!tip]` is."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.admon.index import admonition
from mdit_py_plugins.container import container_plugin

from fractal_gallery.content.markup.commonmark.blocks import match_at

# With an indented body, unlike a sentence that starts with "???".
_MKDOCS = re.compile(r"(?:!!!|\?\?\?\+?) ++[A-Za-z][\w-]*+(?: .*)?\n[\n>]*+(?: {3}|\t)")
_KIND_AND_TITLE = re.compile(r"""\s*+([A-Za-z][\w-]*+)\s*+(?:\[(.*)\]|[a-z ]*+"(.*)"|(.*))\s*""")
_FOLDS = {"???": "-", "???+": "+"}


def plugin(parser: MarkdownIt) -> None:
    admon_plugin(parser)
    parser.block.ruler.at("admonition", _admonition, {"alt": ["paragraph", "blockquote", "list"]})
    container_plugin(parser, "callout", validate=lambda info, _: bool(_KIND_AND_TITLE.match(info)))
    parser.core.ruler.after("block", "callouts", _as_quotations)


def _admonition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    return bool(match_at(_MKDOCS, state, start)) and admonition(state, start, end, silent)


def _as_quotations(state: StateCore) -> None:
    state.tokens = list(_rewritten(iter(state.tokens)))


def _rewritten(tokens: Iterator[Token]) -> Iterator[Token]:
    for token in tokens:
        match token.type:
            case "admonition_open" | "container_callout_open":
                yield Token("blockquote_open", "blockquote", 1)
                yield Token("paragraph_open", "p", 1)
                yield Token("inline", "", 0, content=_first_line(token), map=token.map)
                yield Token("paragraph_close", "p", -1)
            case "admonition_title_open":
                next(tokens), next(tokens)  # the title is in the first line already
            case "admonition_close" | "container_callout_close":
                yield Token("blockquote_close", "blockquote", -1)
            case _:
                yield token


def _first_line(opening: Token) -> str:
    _, kind, *titles = _KIND_AND_TITLE.split(opening.info, maxsplit=1)
    fold = "-" if kind == "details" else _FOLDS.get(opening.markup, "")
    return f"[!{kind}]{fold} {''.join(filter(None, titles))}"
