"""A rebuild with a newer generator, into a folder that an older one filled."""

import shutil

from PIL import Image

from fractal_gallery.core.raster import INK
from tests.support import ROOT


def test_no_picture_outlives_the_code_that_drew_it(small, tmp_path_factory):
    newer = tmp_path_factory.mktemp("newer")
    for folder in ("generator", "templates", "site_src"):
        shutil.copytree(ROOT / folder, newer / folder)
    raster = newer / "generator/fractal_gallery/core/raster.py"
    raster.write_bytes(raster.read_bytes().replace(str(INK).encode(), b"(255, 0, 0)"))

    small.build()
    assert small.run("build", env={"PYTHONPATH": str(newer / "generator")}).returncode == 0

    with Image.open(small.out / "sierpinski-carpet/3.png") as picture:
        assert (255, 0, 0) in {colour for _, colour in picture.convert("RGB").getcolors()}
