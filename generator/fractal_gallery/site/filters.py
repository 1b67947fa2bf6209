"""The filters that templates may use, beyond Jinja2's own."""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from itertools import groupby, zip_longest
from typing import Any, TypeVar

from markupsafe import Markup, escape
from pygments import highlight as run_highlighter
from pygments.formatters.html import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

T = TypeVar("T")

# Some of Pygments' lexers take quadratic time, so longer code is shown plain.
MAX_HIGHLIGHTED_LENGTH = 20_000

_FORMATTER = HtmlFormatter(nowrap=True)


def for_language(language: str) -> dict[str, Callable[..., Any]]:
    return {
        "local": partial(local, language=language),
        "number": "{:,}".format,
        "tenths": tenths,
        "file_size": file_size,
        "memory": memory,
        "highlight": highlight,
        "backticks": backticks,
        "against": against,
        "script_json": script_json,
    }


def local(translations: Mapping[str, T], language: str) -> T | str:
    """The translation for this language, else any other, else nothing."""
    return translations.get(language) or next(iter(translations.values()), "")


@lru_cache(maxsize=4096)
def tenths(length: float) -> str:
    """A length in a drawing, in as few digits as it needs."""
    return f"{round(length, 1):g}"


def file_size(size: int) -> str:
    for unit, scale in (("GB", 10**9), ("MB", 10**6), ("KB", 10**3)):
        if size >= scale:
            return f"{size / scale:.1f} {unit}"
    return f"{size} B"


def memory(size: int) -> str:
    """A memory limit in the binary units that judges mean."""
    return f"{size >> 20} MB" if size % 2**20 == 0 else f"{size >> 10:,} KB"


@lru_cache(maxsize=4096)
def highlight(code: str, language: str) -> Markup:
    code = code.removesuffix("\n")
    if language in ("", "text") or len(code) > MAX_HIGHLIGHTED_LENGTH:
        return escape(code)
    if not (lexer := _lexer(language)):
        return escape(code)
    # Names, punctuation, operators and spaces keep the plain colour, and need no element.
    marked = re.sub(
        r'<span class="[npow]">([^<]*)</span>', r"\1", run_highlighter(code, lexer, _FORMATTER)
    )
    return Markup(marked.removesuffix("\n"))


@lru_cache(maxsize=256)
def _lexer(language: str) -> Lexer | None:
    try:
        return get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return None


def against(excerpt: str, other: str) -> Markup:
    """An excerpt with its blanks dimmed, and the cells that differ from the other's marked."""
    lines = []
    for line, theirs in zip_longest(excerpt.splitlines(), other.splitlines(), fillvalue=""):
        runs = groupby(
            zip(line, theirs.ljust(len(line)), strict=False), lambda pair: pair[0] != pair[1]
        )
        parts = [(differs, escape("".join(cell for cell, _ in run))) for differs, run in runs]
        lines.append(
            "".join(f"<mark>{text}</mark>" if differs else text for differs, text in parts)
        )
    return Markup(re.sub("·+", r"<span>\g<0></span>", "\n".join(lines)))


def script_json(data: object) -> Markup:
    """JSON that cannot close the <script> that holds it."""
    text = json.dumps(data, ensure_ascii=False, check_circular=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def backticks(text: str) -> Markup:
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))
