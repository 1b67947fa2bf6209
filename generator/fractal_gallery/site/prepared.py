"""Everything that pages are made from: the gallery, its figures measured, its prose in HTML."""

from collections.abc import Mapping
from dataclasses import dataclass

from fractal_gallery.content.model import Gallery
from fractal_gallery.core import text
from fractal_gallery.site.prose.articles import Articles
from fractal_gallery.site.theme import Theme
from fractal_gallery.site.urls import Urls

# By each figure's digest, which stands for the whole figure.
Measured = Mapping[str, text.Totals]


@dataclass(frozen=True)
class Prepared:
    gallery: Gallery
    theme: Theme
    urls: Urls
    facts: Measured
    articles: Articles
