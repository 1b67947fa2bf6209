"""A still in a note has the colours that the viewer has at its address."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from fractal_gallery.core.layout import MARGIN
from fractal_gallery.site.prose.pictures import read_place
from fractal_gallery.site.prose.specimens import specimen_of
from tests.core.places import CASES, colour_of


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_still_has_the_colours_of_its_place(gallery, case):
    figure = gallery.find(case.slug).figures[case.n]
    image = Image.open(BytesIO(specimen_of(figure, case.fragment).png())).convert("RGB")
    pixels = np.asarray(image)[MARGIN:-MARGIN, MARGIN:-MARGIN]
    box = read_place(figure, case.fragment).box
    rows = np.array_split(pixels, box.rows)
    found = {
        (row, column): colour_of(np.hsplit(rows[row - box.top], box.columns)[column - box.left])
        for row, column in case.colours
    }
    assert found == case.colours
