"""The commands that start something of one's own: init, new and add."""

from pathlib import Path

import click

from fractal_gallery.authoring.copying import copy_pattern, require_free_names
from fractal_gallery.authoring.starting import start_gallery, start_pattern
from fractal_gallery.base.errors import GalleryError, shown, suggestion
from fractal_gallery.base.reading import bundled
from fractal_gallery.base.windows_names import refusal_on_windows
from fractal_gallery.cli.common import (
    DEFAULT_SOURCE,
    find_own_source,
    open_gallery,
    own_source_option,
)
from fractal_gallery.cli.paths import creatable
from fractal_gallery.content.inventory import taken_names
from fractal_gallery.content.load import load_patterns, pattern_folders
from fractal_gallery.content.patterns.folder import NAME, NAME_RULE
from fractal_gallery.site.urls import RESERVED


@click.command()
@click.argument(
    "folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path), callback=creatable
)
def init(folder: Path) -> None:
    """Start a gallery of your own in DIR.

    It has one pattern and one note, and is ready for serve and publish. Nothing is overwritten.
    """
    start_gallery(folder / DEFAULT_SOURCE)
    click.echo(f'Started a gallery in {folder}. In that folder, run "fractal-gallery serve".')


@click.command()
@click.argument("slug")
@own_source_option
def new(slug: str, source: Path | None) -> None:
    """Start a working pattern named SLUG, to edit.

    The slug is the pattern's folder and its address. Nothing is overwritten.
    """
    if not NAME.fullmatch(slug):
        raise click.BadParameter(f"Use {NAME_RULE}.", param_hint="SLUG")
    # Refused on every system, because the gallery could not be checked out on Windows.
    if refusal := refusal_on_windows(Path(slug)):
        raise click.BadParameter(refusal, param_hint="SLUG")
    gallery = open_gallery(find_own_source(source))
    owner = taken_names(gallery.source).get(slug)
    if owner or slug in RESERVED:
        taken_by = f"the pattern {owner.name.lower()}" if owner else "the site itself"
        raise GalleryError(f'The name "{slug}" is taken by {taken_by}. Choose another.')
    folder = start_pattern(gallery.source, slug, gallery.languages)
    click.echo(f"Started {shown(folder)}. Edit its rule.py first.")


@click.command()
@click.argument("names", metavar="PATTERN...", nargs=-1, required=True)
@own_source_option
def add(names: tuple[str, ...], source: Path | None) -> None:
    """Copy bundled patterns into your gallery.

    Name each by its slug or an alias, as in "add 2447 2448". Nothing is overwritten.
    """
    gallery = open_gallery(find_own_source(source))
    offered = load_patterns(bundled("site_src"))
    wanted = {}
    for name in names:
        if not (pattern := offered.find(name)):
            slugs = ", ".join(each.slug for each in offered.patterns)
            remedy = suggestion(name, offered.names) or f" Choose from: {slugs}."
            raise click.UsageError(f'No bundled pattern is named "{name}".{remedy}')
        wanted[pattern.slug] = pattern
    present = {folder.name.lower(): folder for folder in pattern_folders(gallery.source)}
    absent = [each for each in wanted.values() if each.slug not in present]
    require_free_names(absent, taken_names(gallery.source))
    for slug, pattern in wanted.items():
        if slug in present:
            click.echo(f"{shown(present[slug])} is already there, and was left alone.")
        else:
            click.echo(f"Added {shown(copy_pattern(pattern, gallery.source))}.")
