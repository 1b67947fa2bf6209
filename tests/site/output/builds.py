import shutil

from fractal_gallery import build
from tests.support import snapshot

FEWER_SIZES = 'title = "Carpet"\nsizes = [3]'


def cold(small):
    out = small.folder / "cold"
    shutil.rmtree(out, ignore_errors=True)
    build(small.source, out)
    return snapshot(out)


def edit_every_page(small):
    """Builds, then gives the next build pages to change, add and remove. Returns the site."""
    small.build()
    small.write("site.toml", 'format = 1\ntitle = "Changed"')
    small.write_pattern("pattern.toml", 'title = "Carpet"\nsizes = [3, 9, 81]')
    return snapshot(small.out)
