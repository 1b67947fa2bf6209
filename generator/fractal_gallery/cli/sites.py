"""The commands that make a whole site: build, serve, publish and fetch-pyodide."""

import sys
import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fractal_gallery.base.errors import Complaint, Complaints, GalleryError, shown
from fractal_gallery.base.filenames import legible
from fractal_gallery.cli.common import (
    find_own_source,
    find_site_source,
    find_source,
    own_source_option,
    source_option,
    warn,
)
from fractal_gallery.cli.paths import creatable
from fractal_gallery.content.load import BASE_URL, BASE_URL_RULE, load_patterns, read_site_settings
from fractal_gallery.content.patterns.worker.process import shared_worker
from fractal_gallery.hosting.limits import past_limits, require_within_limits

if TYPE_CHECKING:
    from fractal_gallery.site.build import Report


def _valid_base_url(context: click.Context, option: click.Parameter, url: str | None) -> str | None:
    if url and not BASE_URL.fullmatch(url):
        raise click.BadParameter(f"Make it {BASE_URL_RULE}")
    return url


base_url_option = click.option(
    "--base-url",
    metavar="URL",
    callback=_valid_base_url,
    help="The site's public address, for canonical links, link previews and the sitemap.",
)


@click.command()
@source_option
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    callback=creatable,
    default="public",
    metavar="DIR",
    help="The output folder: by default ./public.",
)
@base_url_option
@click.option(
    "--for-pages", is_flag=True, help="Fail past GitHub Pages' limits, instead of warning."
)
def build(source: Path | None, out: Path, base_url: str | None, for_pages: bool) -> None:
    """Build the site into a folder.

    An error leaves the last good site as it was, and files that no build wrote are never touched.
    """
    started = time.perf_counter()
    source = find_site_source(source)
    report = _build(source, out, base_url, for_pages=for_pages)
    warn(past_limits(report.sizes))
    click.echo(
        f"Built {_count(report.figures, 'figure')} of {_count(report.patterns, 'pattern')} "
        f"into {out} in {time.perf_counter() - started:.1f} s: {len(report.sizes):,} files, "
        f"{sum(report.sizes.values()) / 1e6:.1f} MB ({report.written:,} written, "
        f"{report.removed:,} removed)."
    )
    _mention_absent_libraries(source)


@click.command()
@source_option
@base_url_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    help="By default 8000; 0 picks a free one.",
    metavar="PORT",
)
def serve(source: Path | None, base_url: str | None, port: int) -> None:
    """Preview the site, reloading on every change.

    It is served to this machine only, under the sub-path that it will be published at.
    Nothing is written to disk.
    """
    from fractal_gallery.hosting.address import published_address
    from fractal_gallery.hosting.preview import Preview
    from fractal_gallery.hosting.server import Server

    def report(warnings: Iterable[Complaint], error: GalleryError | None) -> None:
        warn(warnings)
        click.echo(f"Error: {error}" if error else f"Loaded at {time.strftime('%X')}.", err=True)

    source = find_site_source(source)
    with Server(Preview(source, base_url, published_address(source), report), port) as server:
        server.run(lambda url: click.echo(f"Serving at {url} (Ctrl-C stops it)"))


@click.command()
@own_source_option
@base_url_option
@click.option("--remote", default="origin", metavar="NAME", help="By default origin.")
@click.option("--yes", is_flag=True, help="Answer yes to every question.")
@click.option("--dry-run", is_flag=True, help="List what is new, and push nothing.")
def publish(
    source: Path | None, base_url: str | None, remote: str, yes: bool, dry_run: bool
) -> None:
    """Build the site and push it to the gh-pages branch.

    It first lists the notes and files that are new since the last time, and at a terminal asks
    about them. The work tree and the current branch are not touched. The branch becomes a single
    commit, and keeps its CNAME.
    """
    from tempfile import TemporaryDirectory

    from fractal_gallery.hosting.publish import BRANCH, Branch

    source = find_own_source(source)
    base_url = base_url or load_patterns(source).base_url
    branch = Branch.fetch(source, remote)
    foreign = branch.is_foreign and f"{remote} has a {BRANCH} branch that something else made."
    if foreign and not (yes or dry_run or sys.stdin.isatty()):
        raise GalleryError(f"{foreign} To replace it and its history, add --yes.")
    if not (base_url := base_url or branch.address):
        remedy = "For link previews and a sitemap, give --base-url."
        warn([Complaint(f"{remote} is not on GitHub. {remedy}")])
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        site = Path(temporary) / "site"
        report = _build(source, site, base_url, for_pages=True)
        sources = _by_name(report.sources, source.resolve())
        _list_new(new := branch.new_among(sources))
        if dry_run:
            click.echo(f"{foreign or ''} This was a dry run, so nothing was pushed.".lstrip())
            return
        question = f"{foreign} Replace it and its history?" if foreign else "Publish these?"
        asks = (new or foreign) and not yes and sys.stdin.isatty()
        if asks and not click.confirm(question, err=True):
            raise GalleryError("Nothing was published.")
        pushed = branch.replace(site, report.sizes, sources)
    outcome = f"Published {len(report.sizes):,} files to" if pushed else "Nothing has changed on"
    click.echo(f"{outcome} {remote}'s {BRANCH}" + (f": {base_url}" if base_url else "."))
    _mention_absent_libraries(source)
    if not branch.commit:
        click.echo(f'Once, on GitHub: Settings > Pages > "Deploy from a branch" > {BRANCH}.')


@click.command("fetch-pyodide")
@source_option
def fetch_pyodide(source: Path | None) -> None:
    """Download Pyodide and the editor, for the site to carry.

    Without them, the try pages use a CDN. It needs npm, and writes only into node_modules.
    """
    from fractal_gallery.hosting.fetching import fetch_libraries
    from fractal_gallery.site.pages.libraries import libraries_folder

    source = find_site_source(source)
    read_site_settings(source, Complaints())  # refuses a folder that is no gallery
    folder = libraries_folder(source)
    if fetched := fetch_libraries(folder):
        click.echo(f"Fetched {' and '.join(fetched)} into {shown(folder)}, for the next build.")
    else:
        click.echo(f"Pyodide and the editor are already in {shown(folder)}.")


def _by_name(sources: Mapping[Path, str], folder: Path) -> dict[str, str]:
    names = {legible(path.relative_to(folder)).as_posix(): file for path, file in sources.items()}
    return dict(sorted(names.items()))


def _list_new(names: list[str]) -> None:
    heading = f"New since the last publication ({len(names):,}):"
    click.echo("\n  ".join([heading, *names]) if names else "No note or file is new.")


def _build(source: Path, out: Path, base_url: str | None, *, for_pages: bool) -> "Report":
    @lru_cache(maxsize=1)  # writing to a console is slow, so no line is repeated
    def show(line: str) -> None:
        click.echo(f"\r{line}".ljust(30), nl=False, err=True)

    def show_progress(step: str, begun: int, total: int) -> None:
        show(f"{step} {begun / total:.0%}")

    on_terminal = sys.stderr.isatty()
    try:
        with shared_worker() as worker:
            worker.start()  # on another core, while this one imports the build
            from fractal_gallery.site.build import build

            report = build(
                source,
                out,
                base_url,
                progress=show_progress if on_terminal else None,
                check_sizes=require_within_limits if for_pages else None,
            )
    finally:
        if on_terminal:
            click.echo("\r".ljust(30) + "\r", nl=False, err=True)
    warn(report.warnings)
    return report


def _mention_absent_libraries(source: Path) -> None:
    from fractal_gallery.site.pages.libraries import find_libraries

    if not all(library.folder for library in find_libraries(source)):
        option = "" if source == find_source(None) else " with the same --source"
        click.echo(
            "The try pages will use a CDN. To carry Pyodide in the site, "
            f'run "fractal-gallery fetch-pyodide"{option}.'
        )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
