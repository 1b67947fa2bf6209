"""The build: load, measure, prose, files, check links, write."""

from collections.abc import Callable, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.content.load import BASE_URL, BASE_URL_RULE
from fractal_gallery.site.output.files import File
from fractal_gallery.site.output.folder import OutputFolder, Staged, open_output
from fractal_gallery.site.output.linkcheck import Links, check_links, read_links
from fractal_gallery.site.pages.downloads import figure_files
from fractal_gallery.site.pages.pages import site_files
from fractal_gallery.site.parallel import Progress, begun, each
from fractal_gallery.site.prepared import Prepared, load, measure
from fractal_gallery.site.prose.articles import write_articles
from fractal_gallery.site.sources import published_sources
from fractal_gallery.site.theme import Theme, template_folders
from fractal_gallery.site.urls import Urls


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


def build(
    source: str | PathLike[str],
    out: str | PathLike[str],
    base_url: str | None = None,
    *,
    progress: Callable[[str, int, int], None] | None = None,
    check_sizes: Callable[[Mapping[str, int]], None] | None = None,
) -> Report:
    """Builds the gallery in `source` into `out`, or raises GalleryError and changes no page.

    `progress` is called with the name of a step, its jobs begun, and its jobs in all.
    `check_sizes` is given what will be `Report.sizes` before any page changes, and may raise.
    """
    if base_url and not BASE_URL.fullmatch(base_url):
        raise GalleryError(f'The base URL is "{base_url}". Make it {BASE_URL_RULE}')

    def step(name: str) -> Progress | None:
        return progress and partial(progress, name)

    gallery = load(Path(source))
    urls = Urls(gallery.languages, base_url or gallery.base_url)
    with open_output(Path(out), [gallery.source, *template_folders(gallery.source)]) as output:
        figures = {file.path: file for file in figure_files(gallery, urls)}
        # The steps up to the pages suit one core, so the others draw in the meantime.
        with begun(output.stage, list(figures.values())) as finish_drawing:
            theme = Theme(Path(source))
            facts = measure(gallery, known={}, progress=step("Measuring"))
            articles = write_articles(gallery, theme, urls, step("Writing"))
            prepared = Prepared(gallery, theme, urls, facts, articles)
            files = site_files(prepared, figures.values())
            others = [file for path, file in files.items() if path not in figures]
            rendered = each(partial(_render, files, output), others, step("Rendering"))
            staged = [*finish_drawing(step("Drawing")), *(file for file, _ in rendered)]
        check_links({file.path: links for file, links in rendered if links}, files, theme)
        sizes = {file.path: file.size for file in staged}
        if check_sizes:
            check_sizes(sizes)
        removed = output.commit(staged)
    return Report(
        patterns=len(gallery.patterns),
        figures=sum(len(pattern.figures) for pattern in gallery.patterns),
        sizes=sizes,
        written=sum(file.temporary is not None for file in staged),
        removed=removed,
        warnings=prepared.warnings(),
        sources=published_sources(prepared),
    )


def _render(
    files: Mapping[str, File], output: OutputFolder, file: File
) -> tuple[Staged, Links | None]:
    if not file.path.endswith(".html"):
        return output.stage(file), None
    page = b"".join(file.chunks())
    return output.stage(File(file.path, lambda: page)), read_links(file.path, page, files)
