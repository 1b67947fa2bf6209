"""The commands that show figures without building a site: list and render."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from fractal_gallery.base.errors import Complaint, GalleryError
from fractal_gallery.cli.common import (
    allowed_size,
    find_source,
    open_gallery,
    open_pattern,
    source_option,
)
from fractal_gallery.cli.paths import creatable
from fractal_gallery.content.inventory import sound_patterns
from fractal_gallery.core.figure import Figure
from fractal_gallery.core.layout import plain_sheet, sheet_of_width
from fractal_gallery.core.limits import MAX_PICTURE_HEIGHT, MAX_PICTURE_WIDTH, MIN_PICTURE_WIDTH

_WIDTHS = f"from {MIN_PICTURE_WIDTH} to {MAX_PICTURE_WIDTH}"


@click.command("list")
@source_option
def list_patterns(source: Path | None) -> None:
    """List the patterns, their aliases and their sizes."""
    rows = [("PATTERN", "ALIASES", "SIZES")] + [
        (pattern.slug, ", ".join(pattern.aliases) or "-", _sizes(pattern.sizes))
        for pattern in sound_patterns(open_gallery(find_source(source)))
    ]
    slug_width = max(len(slug) for slug, _, _ in rows)
    alias_width = max(len(aliases) for _, aliases, _ in rows)
    for slug, aliases, sizes in rows:
        click.echo(f"{slug:{slug_width}}  {aliases:{alias_width}}  {sizes}")


def _sizes(sizes: list[int]) -> str:
    consecutive = len(sizes) > 2 and sizes[-1] - sizes[0] == len(sizes) - 1
    return f"{sizes[0]} to {sizes[-1]}" if consecutive else ", ".join(map(str, sizes))


# Unknown options pass, so that -1 is refused as a size and not as an option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("pattern")
@click.argument("n")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=creatable,
    metavar="FILE",
    help="Write a .txt, .png, .svg or animated .gif file instead.",
)
@click.option(
    "--width",
    type=int,
    metavar="PIXELS",
    help=f"The width of a .png, {_WIDTHS}. Its height follows from the figure.",
)
@click.option("--colour", "--color", is_flag=True, help="Colour a .png by the calls that draw it.")
@click.option("--dark", is_flag=True, help="Give a .png a dark background.")
@source_option
def render(
    pattern: str,
    n: str,
    output: Path | None,
    width: int | None,
    colour: bool,
    dark: bool,
    source: Path | None,
) -> None:
    """Print the exact text of PATTERN at size N.

    PATTERN is a slug or an alias, such as sierpinski-carpet, carpet or 2447.
    """
    extension = output.suffix.lower() if output else ".txt"
    if width is not None and not MIN_PICTURE_WIDTH <= width <= MAX_PICTURE_WIDTH:
        raise click.UsageError(f"--width must be {_WIDTHS} pixels, not {width}.")
    if (width or colour or dark) and extension != ".png":
        raise click.UsageError("--width, --colour and --dark are for pictures. Add -o FILE.png.")
    found = open_pattern(source, pattern)
    figure = found.figures[allowed_size(found, n)]
    content = (
        [_png(figure, width, colour, dark)] if extension == ".png" else _content(figure, extension)
    )
    if output:
        _save(output, content)
        return
    try:
        sys.stdout.buffer.writelines(content)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again as it closes the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _png(figure: Figure, width: int | None, in_colour: bool, is_dark: bool) -> bytes:
    from fractal_gallery.core.raster import png

    sheet = sheet_of_width(figure, width) if width else plain_sheet(figure)
    if sheet.height > MAX_PICTURE_HEIGHT:
        raise click.UsageError(
            f"At that width the picture is {sheet.height:,} pixels high; the limit is "
            f"{MAX_PICTURE_HEIGHT:,}. Give a smaller --width."
        )
    return png(figure, sheet, in_colour=in_colour, is_dark=is_dark)


def _content(figure: Figure, extension: str) -> Iterable[bytes]:
    if extension == ".txt":
        from fractal_gallery.core.text import chunks

        return chunks(figure)
    if extension == ".gif":
        from fractal_gallery.core.animation import gif

        return gif(figure)
    if extension != ".svg":
        raise click.UsageError("End the file's name with .txt, .png, .svg or .gif.")
    from fractal_gallery.core.vector import MAX_SVG_CELLS, has_svg, svg

    if not has_svg(figure):
        raise click.UsageError(f"SVG goes up to {MAX_SVG_CELLS:,} cells. Use .png for this size.")
    return [svg(figure).encode()]


def _save(path: Path, chunks: Iterable[bytes]) -> None:
    temporary = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        try:
            with temporary.open("wb") as file:
                file.writelines(chunks)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        message = f"Cannot write this ({error.strerror}). Choose a folder that exists and has room."
        raise GalleryError(Complaint(message, path)) from None
