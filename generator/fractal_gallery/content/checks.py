"""What is wrong within a document: its comments, syntax and formulas, and the sizes it links to."""

from fractal_gallery.base.errors import Complaint, Complaints
from fractal_gallery.content.links import pattern_target
from fractal_gallery.content.markup.dialects import not_understood
from fractal_gallery.content.markup.documents import Document
from fractal_gallery.content.markup.formulas import BadFormula, mathml
from fractal_gallery.content.model import Gallery


def check(document: Document, gallery: Gallery) -> list[Complaint]:
    """Returns the warnings, or raises GalleryError."""
    errors, warnings = Complaints(), list(document.visible.doubts)
    # Notes come out of other apps, whose TeX may go further than ours.
    flaws = warnings if document.is_note else errors
    flaws.extend(document.visible.flaws)
    if document.is_note:
        warnings += not_understood(document)
    for node in document.tree.walk("tex-math", "wiki-link"):
        try:
            with errors.gathered():
                if node.tag == "tex-math":
                    mathml(node)
                else:
                    pattern_target(gallery, document, node)
        except BadFormula as reason:
            flaws.append(document.complaint("Formulas", str(reason), node))
    errors.raise_any()
    return warnings
