"""The build: plan the site, make its files, check their links, and move them into place."""

from collections.abc import Callable, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.content.load import BASE_URL, BASE_URL_RULE
from fractal_gallery.content.model import Pattern
from fractal_gallery.core import text
from fractal_gallery.core.paint import forget_sprites
from fractal_gallery.site.output.files import File
from fractal_gallery.site.output.folder import OutputFolder, Staged, open_output
from fractal_gallery.site.output.linkcheck import Links, check_links, read_links
from fractal_gallery.site.pages.downloads import files_of_size
from fractal_gallery.site.parallel import begun, each
from fractal_gallery.site.pipeline import StepProgress, load, plan_site, step
from fractal_gallery.site.sources import published_sources
from fractal_gallery.site.theme import template_folders
from fractal_gallery.site.urls import Urls

# One core plans the site while another draws, unless there are so many notes that they need both.
MANY_NOTES = 100


class Report(NamedTuple):
    patterns: int
    figures: int
    sizes: dict[str, int]
    """Each file's size in bytes, by its path in the site."""
    written: int
    removed: int
    warnings: list[Complaint]
    sources: dict[Path, str]
    """Each of the author's files that is published, with the file of the site that shows it."""


class _Drawing(NamedTuple):
    digest: str
    totals: text.Totals
    files: list[Staged]


def build(
    source: str | PathLike[str],
    out: str | PathLike[str],
    base_url: str | None = None,
    *,
    progress: StepProgress | None = None,
    check_sizes: Callable[[Mapping[str, int]], None] | None = None,
) -> Report:
    """Builds the gallery in `source` into `out`, or raises GalleryError and changes no page.

    `progress` is called with the name of a step, how many of its jobs have begun, and their total.
    `check_sizes` is given what will be `Report.sizes` before any page changes, and may raise.
    """
    if base_url and not BASE_URL.fullmatch(base_url):
        raise GalleryError(f'The base URL is "{base_url}". Make it {BASE_URL_RULE}')

    gallery = load(Path(source))
    urls = Urls(gallery.languages, base_url or gallery.base_url)
    with open_output(Path(out), [gallery.source, *template_folders(gallery.source)]) as output:
        figures = [(pattern, n) for pattern in gallery.patterns for n in pattern.figures]
        draw, on_draw = partial(_draw, urls, output), step(progress, "Drawing")
        plan = partial(plan_site, gallery, urls.base_url, progress=progress)
        if len(gallery.notes) >= MANY_NOTES:
            drawings, site = each(draw, figures, on_draw), plan()
        else:
            with begun(draw, figures) as finish:
                site, drawings = plan(), finish(on_draw)
        forget_sprites()
        site.prepared.measured.update((it.digest, it.totals) for it in drawings)
        drawn = {file.path: file for drawing in drawings for file in drawing.files}
        rest = [file for path, file in site.files.items() if path not in drawn]
        made = each(partial(_make, site.files, output), rest, step(progress, "Rendering"))
        links = {file.path: links for file, links in made if links}
        check_links(links, site.files, site.prepared.theme)
        staged = [*drawn.values(), *(file for file, _ in made)]
        sizes = {file.path: file.size for file in staged}
        if check_sizes:
            check_sizes(sizes)
        removed = output.commit(staged)
    return Report(
        patterns=len(gallery.patterns),
        figures=len(figures),
        sizes=sizes,
        written=sum(file.temporary is not None for file in staged),
        removed=removed,
        warnings=site.warnings,
        sources=published_sources(site.prepared),
    )


def _draw(urls: Urls, output: OutputFolder, size: tuple[Pattern, int]) -> _Drawing:
    pattern, n = size
    figure, files = pattern.figures[n], files_of_size(pattern, n, urls)
    return _Drawing(figure.digest, text.measure(figure), [*map(output.stage, files)])


def _make(
    files: Mapping[str, File], output: OutputFolder, file: File
) -> tuple[Staged, Links | None]:
    if not file.path.endswith(".html"):
        return output.stage(file), None
    page = b"".join(file.chunks())
    return output.stage(File(file.path, lambda: page)), read_links(file.path, page, files)
