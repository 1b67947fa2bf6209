"""Links to patterns, as in `[[2447/27]]`."""

import posixpath
import re
from typing import NamedTuple
from urllib.parse import unquote

from fractal_gallery.base.errors import GalleryError
from fractal_gallery.content.catalogue import Listed, catalogue
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.tree import Node
from fractal_gallery.content.model import Gallery, Pattern
from fractal_gallery.content.notes.name_index import fold


class PatternTarget(NamedTuple):
    pattern: Pattern
    n: int | None

    @property
    def size(self) -> int:
        """The one to show: the cover's, if the link names none."""
        return self.pattern.cover if self.n is None else self.n

    @property
    def refusal(self) -> str | None:
        """None for a pattern without figures too: its broken rule is reported by itself."""
        pattern, n = self
        if n is None or not pattern.figures or n in pattern.figures:
            return None
        return pattern.refusal(n)


def pattern_target(gallery: Gallery, document: Document, link: Node) -> PatternTarget | None:
    """Where `[[name]]` or `[[name/size]]` leads. A wrong size is an error, except in a note."""
    target = _named(gallery, link.attributes.get("target", ""))
    if not (refusal := target and target.refusal):
        return target
    if document.is_note:
        return None
    raise GalleryError(document.complaint("", refusal, link))


def wrong_size(gallery: Gallery, target: str) -> str | None:
    """What to say, if the link names a pattern and a size that it lacks."""
    named = _named(gallery, target)
    return named.refusal if named else None


def _named(gallery: Gallery, target: str) -> PatternTarget | None:
    parts = re.fullmatch(r"([^/]+)(?:/ ?(-?[0-9]{1,30})?/?)?", target)
    if parts and (pattern := gallery.find(parts[1])):
        return PatternTarget(pattern, int(parts[2]) if parts[2] else None)
    return None


def bundled_target(target: str) -> Listed | None:
    """The bundled pattern or note that a link names, whether or not the gallery has it."""
    name = fold(unquote(target))
    return catalogue().get(name.partition("/")[0]) or catalogue().get(posixpath.basename(name))
