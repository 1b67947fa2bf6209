"""Rules for blocks. Each says whether its block starts at a line, and adds it unless `silent`."""

import re

from markdown_it import rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from fractal_gallery.content.markup import pasted, syntax
from fractal_gallery.content.markup.tree import MAX_DEPTH

# Lines that belong together, whatever Markdown they may look like.
_VERBATIM = re.compile(
    rf"(?:{syntax.HIGHLIGHT}|{syntax.DISPLAY_FORMULA}|{syntax.JEKYLL_MARK})[ ]*$",
    re.MULTILINE | re.VERBOSE,
)
# A date is no list, and "[input]: 27" defines no link.
_ONLY_WORDS = re.compile(
    r"\d{4}\. |\[[^^\]\n]{1,200}+\]:(?! *+\n?[ >]*+(?:http|data:|[<./#]|\S+\.[a-z]{2,4}\b))"
)
# With a stray bracket in its address, or quotes within its title.
_LOOSE_DEFINITION = re.compile(
    r"""\[[^\[\]\n]*+\]: *+(?:<?http|[./#])\S*+(?: ++["'(].*["')])? *+$""", re.MULTILINE
)
_TABLE_HEAD = re.compile(r"(?m)^[ \t>*-]*+(\|.*\|) *\n[ \t>]*+((?=\|)[-:| ]++)$")
_ENVIRONMENT = re.compile(r"\\begin\{(?>(?:[^$\n\\]|\\(?!begin)|\n(?!\n))*)\$")


def line_at(state: StateBlock, number: int) -> str:
    """Without its indent, or the margin of the list or quotation that it is in."""
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def match_at(pattern: re.Pattern[str], state: StateBlock, line: int) -> re.Match[str] | None:
    return pattern.match(state.src, state.bMarks[line] + state.tShift[line])


def add_text(state: StateBlock, start: int, end: int, kind: str) -> None:
    """Adds these lines as text in which no block starts, and whose line breaks don't show."""
    state.line = end
    token = state.push("inline", "", 0)
    token.content = state.getLines(start, end, state.blkIndent, False).strip()
    token.map, token.info = [start, end], kind


def too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The parser would drop what is nested any deeper, so it becomes a paragraph."""
    return state.level > MAX_DEPTH - 4 and rules_block.paragraph(state, start, end, silent)


def with_dividing_bars_only(text: str) -> str:
    """A copy of the same length, from which the parser can tell a table's columns."""

    def without_spare_columns(head: re.Match[str]) -> str:
        """Logseq allows more columns of dashes than of headings."""
        bars, dashes = head[1].count("|"), head[2]
        if dashes.count("|") <= bars:
            return head[0]
        kept = "|".join(dashes.split("|")[:bars]) + "|"
        return head[0].removesuffix(dashes) + kept.ljust(len(dashes))

    text = syntax.WHOLE_IN_CELL.sub(lambda whole: whole[0].replace("|", "_"), text)
    return _TABLE_HEAD.sub(without_spare_columns, text) if "|" in text else text


def table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The parser finds the rows, seeing only the bars that divide cells. We fill the cells in."""
    if "|" not in line_at(state, start):
        return False
    first, source, indent = len(state.tokens), state.src, state.blkIndent
    # A table right under a list's item ends the item, even if it is not indented.
    state.src, state.blkIndent = state.env["dividing bars"], min(indent, state.sCount[start])
    is_table = rules_block.table(state, start, end, silent)
    state.src, state.blkIndent = source, indent
    rows: dict[int, list[Token]] = {}
    for token in state.tokens[first:]:
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(token)
    for number, row in rows.items():
        for token, cell in zip(row, syntax.cells(line_at(state, number), len(row)), strict=True):
            token.content = cell.replace("\\|", "|")
    return is_table


def verbatim(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    found = match_at(_VERBATIM, state, start)
    if found and not silent:
        add_text(state, start, min(start + found[0].count("\n") + 1, end), "verbatim")
    return bool(found)


def lines_within_formulas(text: str) -> set[int]:
    """The rows of a matrix look like a pasted figure: 1 & 0 & 1."""
    lines, line, position = set[int](), 0, 0
    for found in _ENVIRONMENT.finditer(text):
        line, position = line + text.count("\n", position, found.start()), found.start()
        lines.update(range(line + 1, line + 1 + found[0].count("\n")))
    return lines


def pasted_code(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    def line(number: int) -> str | None:
        if number >= end or (state.sCount[number] < state.blkIndent and not state.isEmpty(number)):
            return None
        return state.getLines(number, number + 1, state.blkIndent, False).replace("\xa0", " ")

    if start in state.env["formula lines"]:
        return False
    last = pasted.figure_end(line, start)
    # In a quotation or a list, a line that looks like code is more likely a remark.
    if last == start and state.level == 0 and not state.is_code_block(start):
        last = pasted.program_end(line, start)
    if last > start and not silent:
        state.line = last
        token = state.push("fence", "code", 0)
        token.content = "".join(f"{line(number)}\n" for number in range(start, last))
        token.info = pasted.language_of(token.content)
    return last > start


def definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Of a link, as in `[name]: address`."""
    if match_at(_ONLY_WORDS, state, start):
        return False
    if rules_block.reference(state, start, end, silent):
        return True
    # Other parsers allow it, so its author may never have seen it on a page.
    is_loose = bool(match_at(_LOOSE_DEFINITION, state, start)) and not state.is_code_block(start)
    if is_loose and not silent:
        state.line = start + 1
    return is_loose


def only_words(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    is_words = bool(match_at(_ONLY_WORDS, state, start))
    return is_words and rules_block.paragraph(state, start, end, silent)


def paragraph(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The parser lets no deeply indented line end a paragraph, but a triangle's tip must."""
    rules_block.paragraph(state, start, end, silent)
    for number in range(start + 1, state.line):
        if state.is_code_block(number) and pasted_code(state, number, end, silent=True):
            state.tokens[-2].content = state.getLines(start, number, state.blkIndent, False).strip()
            state.line = number
            break
    return True
