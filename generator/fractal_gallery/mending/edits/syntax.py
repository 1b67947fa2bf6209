"""Changes to a program that Python can't read, and so has no tree."""

import re
from collections.abc import Iterator

from fractal_gallery.mending.source import Edit, Splice, swap

# What blogs and phone keyboards put in.
PASTED = str.maketrans("“”‘’\xa0", "\"\"'' ")


def edits(text: str, error: SyntaxError) -> Iterator[Edit]:
    """Around the line that Python complains of, which is often the one after the slip."""
    lines = list(re.finditer(r"^([ \t]*)([^\s#].*?|\xa0.*?)(?: +#.*| *)$", text, re.MULTILINE))
    depths = sorted({line[1] for line in lines} | {f"{line[1]}    " for line in lines})
    blamed = sum(len(line) + 1 for line in text.split("\n")[: error.lineno or 1])
    for cost, line in enumerate(reversed([line for line in lines if line.start() < blamed][-3:])):
        start, end = span = line.span(2)
        for depth in depths:
            yield Edit(cost, (Splice(*line.span(1), depth),), (span,), "indent")
        yield swap(cost, span, line[2].translate(PASTED))
        yield swap(cost, span, f"{line[2]}:")
        for found in re.finditer(r"(?<![=!<>])=(?!=)|[()\[\]]", line[2]):
            place = start + found.start(), start + found.end()
            yield swap(cost + 0.5, place, "==" if found[0] == "=" else "")
        for found in re.finditer(r"(?<=[\w)\]\"'])(?!\w)", line[2]):
            at = start + found.start()
            for mark in ")],":
                yield Edit(cost + 0.5, (Splice(at, at, mark),), ((start, end),))
