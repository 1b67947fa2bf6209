"""Everything that pages are made from: the gallery, its figures measured, its prose in HTML."""

from dataclasses import dataclass

from fractal_gallery.content.model import Gallery
from fractal_gallery.core import text
from fractal_gallery.core.figure import Figure
from fractal_gallery.site.prose.articles import Articles
from fractal_gallery.site.theme import Theme
from fractal_gallery.site.urls import Urls


@dataclass(frozen=True)
class Prepared:
    gallery: Gallery
    theme: Theme
    urls: Urls
    articles: Articles
    measured: dict[str, text.Totals]
    """By each figure's digest. A build fills it in as it draws, and the preview as pages ask."""

    def totals(self, figure: Figure) -> text.Totals:
        if figure.digest not in self.measured:
            self.measured[figure.digest] = text.measure(figure)
        return self.measured[figure.digest]
