"""Which other patterns a page leads to."""

from fractal_gallery.content.model import Gallery, Pattern
from fractal_gallery.core.calls import find_call
from fractal_gallery.site.prepared import Prepared

MOST_RELATIVES = 4


def relatives_of(prepared: Prepared, pattern: Pattern) -> list[Pattern]:
    """First those that either one's prose links to, and then those that branch most alike."""
    mentioned = _mentioned_by(prepared, pattern)

    def distance(other: Pattern) -> tuple[bool, int]:
        is_linked = other.slug in mentioned or pattern.slug in _mentioned_by(prepared, other)
        return not is_linked, abs(_branching(other) - _branching(pattern))

    others = (other for other in prepared.gallery.patterns if other is not pattern)
    return sorted(others, key=distance)[:MOST_RELATIVES]


def neighbours_of(gallery: Gallery, pattern: Pattern) -> dict[str, Pattern]:
    """The patterns before and after it on the home page. The last one leads round to the first."""
    at = gallery.patterns.index(pattern)
    others = gallery.patterns[at + 1 :] + gallery.patterns[:at]
    neighbours = {"before": others[-1]} if len(others) > 1 else {}
    return neighbours | ({"after": others[0]} if others else {})


def _mentioned_by(prepared: Prepared, pattern: Pattern) -> set[str]:
    urls = prepared.urls
    articles = prepared.articles[urls.pattern(urls.default_language, pattern.slug)]
    return {slug for article in articles.values() for slug in article.mentions}


def _branching(pattern: Pattern) -> int:
    first_call = find_call(pattern.figures[pattern.cover])
    return len(first_call.children()) if first_call else 0
