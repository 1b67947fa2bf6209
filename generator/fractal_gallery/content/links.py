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


def pattern_target(gallery: Gallery, document: Document, link: Node) -> PatternTarget | None:
    """Where `[[name]]` or `[[name/size]]` leads. A wrong size is an error, except in a note."""
    target = link.attributes.get("target", "")
    if not (refusal := wrong_size(gallery, target)):
        return _named(gallery, target)
    if document.is_note:
        return None
    raise GalleryError(document.complaint("", refusal, link))


def wrong_size(gallery: Gallery, target: str) -> str | None:
    """What to say, if the link names a pattern and a size that it lacks."""
    match _named(gallery, target):
        # A pattern without figures has a broken rule, which is reported by itself.
        case PatternTarget(pattern, int(n)) if pattern.figures and n not in pattern.figures:
            return pattern.refusal(n)
    return None


def _named(gallery: Gallery, target: str) -> PatternTarget | None:
    parts = re.fullmatch(r"([^/]+)(?:/ ?(-?[0-9]{1,30})?/?)?", target)
    if parts and (pattern := gallery.find(parts[1])):
        return PatternTarget(pattern, int(parts[2]) if parts[2] else None)
    return None


def bundled_target(target: str) -> Listed | None:
    """The bundled pattern or note that a link names, whether or not the gallery has it."""
    name = fold(unquote(target))
    return catalogue().get(name.partition("/")[0]) or catalogue().get(posixpath.basename(name))
