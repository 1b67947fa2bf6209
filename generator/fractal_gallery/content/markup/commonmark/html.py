"""Blocks of HTML. Until a blank line, what an element holds is text and not Markdown."""

import re
from collections.abc import Callable

from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from fractal_gallery.content.markup import syntax
from fractal_gallery.content.markup.commonmark.blocks import add_text, line_at, match_at

InlineRule = Callable[[StateInline, bool], bool]

_START = re.compile(rf"</?(?i:{syntax.BLOCK_TAG})(?![^\s>/])")
_TAG = re.compile(rf"<(?P<closes>/?)(?P<name>(?i:{syntax.BLOCK_TAG}))(?![^\s>/])[^<>]*+")
# A blank line within one of these does not end the block.
_UNBROKEN = re.compile(rf"<pre(?>(?:[^<]++|<(?!/?pre))*)|{syntax.STYLE}")
# People write Markdown straight after these. The others have no end tag to wait for.
_HOLDS_NO_PLAIN_TEXT = re.compile(r"(?i)<(?:details|summary|aside|hr|col|source)\b|.* markdown\b")
_FENCE = re.compile("```|~~~")
_MARKDOWN_BLOCK = re.compile(r"[#>|]|[-*] |\d+\. |\[.*\]:")


def block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not match_at(_START, state, start):
        return False
    if silent:
        return True
    opened: list[str] = []
    number, is_plain = start, False
    while number == start or (number < end and _goes_on(state, number, bool(opened), is_plain)):
        for tag in _TAG.finditer(line_at(state, number)):
            if not (tag["closes"] or _HOLDS_NO_PLAIN_TEXT.match(tag[0])):
                opened.append(tag["name"].lower())
                is_plain = True
            elif tag["closes"] and opened[-1:] == [tag["name"].lower()]:
                opened.pop()
        number += 1 + _further_lines(state, number)
    add_text(state, start, min(number, end), "plain" if is_plain else "verbatim")
    state.tokens[-1].content = re.sub(syntax.STYLE, "", state.tokens[-1].content)
    return True


def _goes_on(state: StateBlock, number: int, is_inside: bool, was_inside: bool) -> bool:
    line = line_at(state, number)
    if not line or _FENCE.match(line):
        return False
    if is_inside and state.sCount[number] >= state.blkIndent:
        return True
    return line.startswith("<") if was_inside else not _MARKDOWN_BLOCK.match(line)


def _further_lines(state: StateBlock, number: int) -> int:
    line = state.bMarks[number], state.eMarks[number]
    start = max(state.src.rfind(opening, *line) for opening in ("<pre", "<style"))
    found = _UNBROKEN.match(state.src, start) if start >= 0 else None
    return found[0].count("\n") if found else 0


def parse_inlines(state: StateCore) -> None:
    """The parser's own step, but with a word to the rules about where they are."""
    for token in state.tokens:
        if token.type == "inline":
            state.env["in plain text"] = token.info == "plain"
            token.children = token.children or []
            state.md.inline.parse(token.content, state.md, state.env, token.children)


def unless_inside(rule: InlineRule) -> InlineRule:
    """Stars and backslashes in an element stay as typed. Links, code and formulas still work."""
    return lambda state, silent: not state.env["in plain text"] and rule(state, silent)
