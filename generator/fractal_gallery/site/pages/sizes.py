"""Every size of a pattern as data, from which the browser's judge can draw any of them."""

from fractal_gallery.content.model import Pattern
from fractal_gallery.core.piece_table import chained_tables
from fractal_gallery.site.prepared import Prepared


def sizes_data(prepared: Prepared, pattern: Pattern) -> list[dict[str, object]]:
    """The page keeps a reader's pasted output under the hash of its size's right text."""
    tables = chained_tables([*pattern.figures.values()])
    return [
        {"n": n, "sha256": prepared.facts[figure.digest].sha256} | table
        for (n, figure), table in zip(pattern.figures.items(), tables, strict=True)
    ]
