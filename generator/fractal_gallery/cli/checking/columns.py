"""Text laid out in a terminal's columns, of which a Hangul syllable takes two."""

import re
from unicodedata import east_asian_width

WIDTH = 78


def width(text: str) -> int:
    return sum(1 + (east_asian_width(mark) in "WF") for mark in text)


def padding(text: str, columns: int) -> str:
    return " " * (columns - width(text))


def wrap(text: str) -> str:
    """Breaks lines between words, but not inside a cell's (row, column)."""
    first, *words = re.split(r" (?!-?\d+\))", text)
    lines = [first]
    for word in words:
        if width(f"{lines[-1]} {word}") > WIDTH:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return "\n".join(lines)
