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
    """Where `[[name]]` or `[[name/size]]` leads. A wrong size is an error even in a note."""
    parts = re.fullmatch(r"([^/]+)(?:/ ?(-?[0-9]{1,30})?/?)?", link.attributes.get("target", ""))
    pattern = gallery.find(parts[1]) if parts else None
    if not (parts and pattern):
        return None
    n = int(parts[2]) if parts[2] else None
    # A pattern without figures has a broken rule, which is reported by itself.
    if n is not None and pattern.figures and n not in pattern.figures:
        raise GalleryError(document.complaint("", pattern.refusal(n), link))
    return PatternTarget(pattern, n)


def bundled_target(target: str) -> Listed | None:
    """The bundled pattern or note that a link names, whether or not the gallery has it."""
    name = fold(unquote(target))
    return catalogue().get(name.partition("/")[0]) or catalogue().get(posixpath.basename(name))
