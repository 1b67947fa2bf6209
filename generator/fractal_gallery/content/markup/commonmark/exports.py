"""What Jekyll, Jupyter, Docusaurus and Logseq put into a file for their own use."""

import re
from itertools import pairwise

from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from fractal_gallery.content.markup import syntax
from fractal_gallery.content.markup.commonmark.blocks import match_at

_MACHINERY = re.compile(
    rf"""(?: [-*\d][^\n]{{0,100}}+\n[ ]*+\{{:[ ]*toc[ ]*\}}  # stands for Jekyll's table of contents
        | (?:<head>\s*+)? {syntax.STYLE} (?:\s*+</head>)?
        | {syntax.COMPONENT_IMPORT}
    )[ ]*$""",
    re.MULTILINE | re.VERBOSE,
)
_LIQUID = re.compile(
    r"""\{\{[ ]*site\.(?:base)?url[ ]*\}\}
    | \{\{[ ]*["'](?P<path>[^"'<>\n]*+)["'][ ]*\|[^{}<>\n]*+\}\}
    | \{%[ ]*(?:post_url|link)[ ]+(?P<name>[^%"'<>\n]+?)[ ]*%\}""",
    re.VERBOSE,
)
LIQUID_ADDRESS = re.compile(rf"(?:{_LIQUID.pattern})+[^\s()]*+", re.VERBOSE)
_HEADING_ID = re.compile(r"(?<!\s)\s++\{:? ?#([\w-]++) ?\}$")
_PROPERTY = re.compile(r"(?m)^[ \t]*+([\w.-]++):: ")
_LOGSEQS_OWN = re.compile(
    r"""^[ \t]*+(?: id::[ ][0-9a-f-]{36} | (?:collapsed|heading)::[ ](?:true|false|\d)
        | (?:background-color|logseq\.\S+|(?:card|query|hl|ls)-\S+)::[ ].* )[ ]*$\n?""",
    re.MULTILINE | re.VERBOSE,
)


def machinery(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Skips lines that are no part of what the note says."""
    found = match_at(_MACHINERY, state, start)
    if found and not silent:
        state.line = min(start + found[0].count("\n") + 1, end)
    return bool(found)


def as_plain_address(text: str) -> str:
    """`{{ site.baseurl }}/a.png` is /a.png, and `{% post_url name %}` is that note's name."""
    return _LIQUID.sub(lambda found: found["path"] or found["name"] or "", text)


def heading_ids(state: StateCore) -> None:
    """`## Calls {#my-calls}` gets that second anchor."""
    for opening, text in pairwise(state.tokens):
        if opening.type == "heading_open" and (found := _HEADING_ID.search(text.content)):
            text.content = text.content[: found.start()]
            text.children = [Token("html_inline", "", 0, content=f'<a name="{found[1]}"></a>')]


def block_properties(state: StateCore) -> None:
    """Logseq's own `key:: value` lines go. In a list, those of the author read `key: value`."""
    for token in state.tokens:
        if token.type == "inline" and ":: " in token.content:
            token.content = _LOGSEQS_OWN.sub("", token.content).strip()
            if token.level > 1:
                token.content = _PROPERTY.sub(r"\1: ", token.content)
