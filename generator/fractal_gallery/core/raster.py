"""A figure as an opaque PNG: its characters where they can be read, and otherwise its ink."""

from functools import cache
from math import ceil

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from fractal_gallery.core.figure import Figure
from fractal_gallery.core.layout import CARD, PICTURE, Layout, fit, picture_size
from fractal_gallery.core.paint import Cells, bands, window
from fractal_gallery.core.pieces import Box
from fractal_gallery.core.png import encode

PAPER, INK = (255, 255, 255), (29, 28, 33)
# Four shades are two bits a pixel, so no picture can reach 300 KB even if it were noise.
SHADES = 4

_PALETTE = np.linspace(PAPER, INK, SHADES).astype(np.uint8).tobytes()
_FONT_SIZE = 96


def png(figure: Figure) -> bytes:
    return _encode(shades(figure, figure.box, fit(figure, PICTURE)), *picture_size(figure))


def card(figure: Figure) -> bytes:
    """The picture for link previews, with margins that survive a crop to 2:1."""
    width, height = CARD
    return _encode(
        shades(figure, figure.box, fit(figure, (width - 80, height - 70), largest_cell=120)),
        width,
        height,
    )


def shades(figure: Figure, box: Box, layout: Layout) -> Cells:
    """The picture without margins, from 0 for paper to SHADES - 1 for ink."""
    if layout.lettered:
        return _lettered(figure, box, layout.width // box.columns, layout.height // box.rows)
    if layout.width % box.columns or layout.height % box.rows:
        return _resampled(figure, box, layout)
    marks = window(figure, box) != ord(figure.background)
    wide: Cells = (marks * np.uint8(SHADES - 1)).repeat(layout.width // box.columns, axis=1)
    return wide.repeat(layout.height // box.rows, axis=0)


def _lettered(figure: Figure, box: Box, width: int, height: int) -> Cells:
    cells = window(figure, box)
    glyphs = np.zeros((128, height, width), np.uint8)
    for code in set(cells.tobytes()):
        glyphs[code] = _glyph(chr(code), width, height)
    if figure.background != " ":
        glyphs[ord(figure.background)] = np.minimum(glyphs[ord(figure.background)], 1)
    return glyphs[cells].swapaxes(1, 2).reshape(box.rows * height, box.columns * width)


@cache
def _glyph(mark: str, width: int, height: int) -> Cells:
    """Pillow's own font is the same on every machine, but proportional: each mark is fitted."""
    cell = Image.new("L", (width, height))
    if shape := _shape(mark):
        scale = min(height / _FONT_SIZE, 1.6 * width / _FONT_SIZE, width / shape.width)
        if mark == "*":
            scale = 0.9 * min(width, height) / max(shape.size)
        across, down = (max(1, round(side * scale)) for side in shape.size)
        # These are drawn to touch their neighbours, as in a terminal.
        across, down = {"/": (width, height), "\\": (width, height), "_": (width, down)}.get(
            mark, (across, down)
        )
        drop = 1 if mark in "_.," else 0 if mark in "\"'" else 0.5
        corner = (width - across) // 2, int((height - down) * drop)
        cell.paste(shape.resize((across, down), Image.Resampling.LANCZOS), corner)
    return np.asarray(cell.point(_levels(220)))


@cache
def _shape(mark: str) -> Image.Image | None:
    """The mark drawn large, and cropped to its ink."""
    font, centre = ImageFont.load_default(_FONT_SIZE), (_FONT_SIZE, _FONT_SIZE)
    sheet = Image.new("L", (2 * _FONT_SIZE, 2 * _FONT_SIZE))
    ImageDraw.Draw(sheet).text(centre, mark, 255, font, "mm", stroke_width=1)
    ink = sheet.getbbox()
    return ink and sheet.crop(ink)


def _resampled(figure: Figure, box: Box, layout: Layout) -> Cells:
    across, down = _reduction(box.columns, layout.width), _reduction(box.rows, layout.height)
    coverage = Image.new("L", (ceil(box.columns / across), ceil(box.rows / down)))
    top = 0
    for band in bands(figure, box, rows_in_multiples_of=down):
        marks = (band != ord(figure.background)).view(np.uint8)
        marks *= 255
        coverage.paste(Image.fromarray(marks).reduce((across, down)), (0, top))
        top += len(band) // down
    # Enlarging by whole pixels first keeps edges sharp; the filter then leaves no moiré.
    enlarged = (
        coverage.width * ceil(layout.width / box.columns),
        coverage.height * ceil(layout.height / box.rows),
    )
    image = coverage.resize(enlarged, Image.Resampling.NEAREST).resize(
        (layout.width, layout.height), Image.Resampling.HAMMING
    )
    # A one-cell line covers little of a pixel, so typical ink, not full ink, is made black.
    ink = np.cumsum(np.arange(256) * image.histogram())
    return np.asarray(image.point(_levels(max(1, int(np.searchsorted(ink, ink[-1] / 2))))))


def _reduction(cells: int, pixels: int) -> int:
    """How many cells to average before filtering: all of a pixel's if they divide evenly."""
    return cells // pixels if cells % pixels == 0 else max(1, cells // (2 * pixels))


@cache
def _levels(full: int) -> list[int]:
    return [round(min(value / full, 1) * (SHADES - 1)) for value in range(256)]


def _encode(ink: Cells, width: int, height: int) -> bytes:
    image = Image.new("P", (width, height))
    corner = (width - ink.shape[1]) // 2, (height - ink.shape[0]) // 2
    image.paste(Image.frombuffer("P", ink.shape[::-1], ink.ravel(), "raw", "P", 0, 1), corner)
    return encode(image, _PALETTE)
