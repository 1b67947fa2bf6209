"""TeX to MathML."""

import re
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from fractal_gallery.content.markup.tex import MACROS, respelt
from fractal_gallery.content.markup.tree import Node

# Far deeper nesting than this allows would overflow the converter's stack.
MAX_LENGTH = 2000

_converter = LatexToMathML(macros=MACROS, fancy_error=False)


class BadFormula(Exception):
    """Says why, and what to do."""


def mathml(formula: Node) -> str:
    return _convert(formula.text(), "display" in formula.attributes)


@lru_cache(maxsize=4096)
def _convert(tex: str, display: bool) -> str:
    if len(tex) > MAX_LENGTH:
        raise BadFormula(f"A formula may have up to {MAX_LENGTH:,} characters. Split it.")
    if re.search(r"\\(?:eq)?ref\b", tex):
        raise BadFormula("A formula cannot refer to another one. Write its number instead.")
    tex = respelt(tex, display=display)
    try:
        return _without_menclose(_converter.convert_with_local_state(tex, displaystyle=display))
    except LatexError as error:
        reason = re.sub(r"^\d+: ", "", str(error)).rstrip(".")
        raise BadFormula(f"Bad TeX: {reason}. Mend it, or write \\$ for a dollar sign.") from None


def _without_menclose(markup: str) -> str:
    """Chromium ignores this element, so styles/formulas.css draws its marks in every browser."""
    opened = markup.replace('<menclose notation="', '<mrow class="enclosed ')
    return opened.replace("</menclose>", "</mrow>")
