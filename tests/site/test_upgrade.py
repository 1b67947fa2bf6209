"""A rebuild with a newer generator, into a folder that an older one filled."""

import re
import shutil

from PIL import Image

from fractal_gallery.core.branches import BRANCHES
from tests.support import ROOT, slow


@slow
def test_no_picture_outlives_the_code_that_drew_it(small, tmp_path_factory):
    newer = tmp_path_factory.mktemp("newer")
    for folder in ("generator", "templates", "site_src"):
        shutil.copytree(ROOT / folder, newer / folder)
    module = newer / "generator/fractal_gallery/core/branches.py"
    module.write_bytes(module.read_bytes().replace(BRANCHES[0].encode(), b"#ff0000"))

    def address():
        return re.search(r"3\.png\?v=\w+", small.page("sierpinski-carpet/3"))[0]

    small.build()
    before = address()
    assert small.run("build", env={"PYTHONPATH": str(newer / "generator")}).returncode == 0
    assert address() != before

    with Image.open(small.out / "sierpinski-carpet/3.png") as picture:
        assert (255, 0, 0) in {colour for _, colour in picture.convert("RGB").getcolors()}
