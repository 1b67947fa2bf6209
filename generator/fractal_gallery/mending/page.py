"""The search as the try page drives it: a moment at a time, in JSON."""

import json

from fractal_gallery.mending.goals import Goal
from fractal_gallery.mending.search import Search

# Run waits for no longer than this.
SLICE_SECONDS = 0.08

_search: Search | None = None


def advance(request: str) -> str:
    """The request has a program and its goals, or is null to go on with the last."""
    global _search
    if start := json.loads(request):
        _search = Search(start["code"], [Goal(*goal) for goal in start["goals"]])
    fix = _search.advance(SLICE_SECONDS) if _search else None
    return json.dumps({"fix": fix, "isOver": not _search or _search.is_over})
