"""From a source folder to the site's files. `build` writes them, and `serve` sends them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError
from fractal_gallery.content.load import load_gallery
from fractal_gallery.content.model import Gallery
from fractal_gallery.core import text
from fractal_gallery.site.output.files import File
from fractal_gallery.site.pages.downloads import figure_files
from fractal_gallery.site.pages.overrides import unused_overrides
from fractal_gallery.site.pages.pages import site_files
from fractal_gallery.site.parallel import Progress, each
from fractal_gallery.site.prepared import Measured, Prepared
from fractal_gallery.site.prose.articles import warnings_about, write_articles
from fractal_gallery.site.theme import Theme
from fractal_gallery.site.urls import RESERVED, Urls

# Is told the name of a step, how many of its jobs have begun, and how many there are.
StepProgress = Callable[[str, int, int], None]


class Site(NamedTuple):
    prepared: Prepared
    files: dict[str, File]
    """By path. None of them has been made yet."""
    warnings: list[Complaint]


def load(source: Path) -> Gallery:
    """If the sources have mistakes, any in the templates are reported along with them."""
    try:
        return load_gallery(source, RESERVED)
    except GalleryError as error:
        complaints = Complaints(error.complaints)
        with complaints.gathered():
            Theme(source)
        raise GalleryError(*complaints) from None


def plan_site(
    gallery: Gallery,
    base_url: str | None,
    *,
    earlier: Site | None = None,
    progress: StepProgress | None = None,
) -> Site:
    """Figures that the `earlier` site has measured are not measured again."""
    theme, urls = Theme(gallery.source), Urls(gallery.languages, base_url)
    known = earlier.prepared.facts if earlier else {}
    facts = _measure(gallery, known, step(progress, "Measuring"))
    articles = write_articles(gallery, theme, urls, step(progress, "Writing"))
    prepared = Prepared(gallery, theme, urls, facts, articles)
    files = site_files(prepared, figure_files(gallery, urls))
    about_prose = warnings_about(articles, gallery)
    warnings = [*gallery.warnings, *unused_overrides(theme), *about_prose]
    return Site(prepared, files, list(dict.fromkeys(warnings)))


def step(progress: StepProgress | None, name: str) -> Progress | None:
    return progress and partial(progress, name)


def _measure(gallery: Gallery, known: Measured, progress: Progress | None) -> Measured:
    patterns = [*gallery.patterns, gallery.lesson.task] if gallery.lesson else gallery.patterns
    figures = {f.digest: f for pattern in patterns for f in pattern.figures.values()}
    new = {digest: figure for digest, figure in figures.items() if digest not in known}
    facts = {**known, **dict(zip(new, each(text.measure, [*new.values()], progress), strict=True))}
    return {digest: facts[digest] for digest in figures}
