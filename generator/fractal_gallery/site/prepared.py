"""Everything that pages are made from: the gallery, its figures measured, its prose in HTML."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError
from fractal_gallery.content.load import load_gallery
from fractal_gallery.content.model import Gallery
from fractal_gallery.core import text
from fractal_gallery.site.parallel import Progress, each
from fractal_gallery.site.prose.articles import Articles, warnings_about
from fractal_gallery.site.theme import Theme
from fractal_gallery.site.urls import RESERVED, Urls

# By each figure's digest, which stands for the whole figure.
Measured = Mapping[str, text.Facts]


@dataclass(frozen=True)
class Prepared:
    gallery: Gallery
    theme: Theme
    urls: Urls
    facts: Measured
    articles: Articles

    def warnings(self) -> list[Complaint]:
        about_prose = warnings_about(self.articles, self.gallery)
        return list(dict.fromkeys([*self.gallery.warnings, *self.theme.warnings, *about_prose]))


def load(source: Path) -> Gallery:
    """If the sources have mistakes, any in the templates are reported along with them."""
    try:
        return load_gallery(source, RESERVED)
    except GalleryError as error:
        complaints = Complaints(error.complaints)
        with complaints.gathered():
            Theme(source)
        raise GalleryError(*complaints) from None


def measure(gallery: Gallery, known: Measured, progress: Progress | None = None) -> Measured:
    patterns = [*gallery.patterns, gallery.lesson.task] if gallery.lesson else gallery.patterns
    figures = {f.digest: f for pattern in patterns for f in pattern.figures.values()}
    new = {digest: figure for digest, figure in figures.items() if digest not in known}
    facts = {**known, **dict(zip(new, each(text.measure, [*new.values()], progress), strict=True))}
    return {digest: facts[digest] for digest in figures}
