"""Looking at the viewer as a reader does: through its links, its controls and its pixels."""

import base64
import io
import json
import re
from dataclasses import dataclass

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from fractal_gallery.base.reading import bundled
from fractal_gallery.core.family import Family
from fractal_gallery.core.pieces import Box
from fractal_gallery.site.pages.scripts import Joiner
from fractal_gallery.site.theme import Theme
from tests.support import SOURCE

# The box of a link is fitted clear of the rulers, and a cell is never taller than this.
RULER, LARGEST_CELL = 18, 96
DESKTOP = {"viewport": {"width": 1200, "height": 800}, "reduced_motion": "reduce"}
PHONE = {**DESKTOP, "viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SLUGS = sorted(folder.name for folder in (bundled("site_src") / "patterns").iterdir())

MOUNT = """async (data) => {
  const { Family } = await import("/modules/figure/family.js");
  const { mountViewer } = await import("/modules/viewer/viewer.js");
  window.Differences = (await import("/modules/viewer/draw/differences.js")).Differences;
  window.viewer = mountViewer(document.querySelector(".viewer"), new Family(data), 0, "A figure");
}"""

IS_SHARP = """() => [...document.querySelectorAll(".viewer-screen canvas")].every(
  (canvas) => canvas.width >= canvas.clientWidth * devicePixelRatio - 1)"""


def with_modules(page):
    """Lets the page import the scripts one by one, from /modules/."""
    scripts = bundled("templates") / "scripts"

    def serve(route):
        if worker := re.search(r"/modules/(.*)\?script", route.request.url):
            source = json.dumps(Joiner(Theme(SOURCE)).script(f"scripts/{worker[1]}"))
            route.fulfill(body=f"export default {source}", content_type="text/javascript")
            return
        name = re.search(r"/(modules|strings)/(.*)", route.request.url)
        folder = scripts if name[1] == "modules" else scripts.parent / "strings"
        kind = "application/json" if name[2].endswith(".json") else "text/javascript"
        route.fulfill(path=folder / name[2], content_type=kind)

    page.route(re.compile("/(modules|strings)/"), serve)
    return page


def mount(page, site_url, figure):
    """Opens a size's page with a viewer of any figure, which scripts can reach as `viewer`."""
    with_modules(page).route(re.compile(r"/size[^/]*\.js"), lambda route: route.fulfill(body=""))
    page.goto(f"{site_url}sierpinski-carpet/3/")
    page.evaluate(MOUNT, Family({0: figure}).as_data())
    return page


def settle(page):
    """Waits until the viewer has drawn, and in full if its view was moving."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.wait_for_function(IS_SHARP)


def follow(page, fragment):
    page.evaluate(
        """(fragment) => new Promise((done) => {
          addEventListener("hashchange", done, { once: true });
          location.hash = fragment;
        })""",
        fragment,
    )
    settle(page)


def link_to(box):
    return "view={},{},{},{}".format(*box)


def view_after(page, action):
    """The box in the address bar once an action has changed it, or None for the whole figure."""
    before = page.url
    action()
    expect(page).not_to_have_url(before)
    found = re.search(r"view=([-\d,]+)", page.url)
    return Box(*map(int, found[1].split(","))) if found else None


def press(page, name):
    page.locator(".viewer").get_by_role("button", name=name, exact=True).click()


def sentence(page):
    return page.locator(".viewer-pane:visible p").first


def point(page, across=0.5, down=0.5):
    """A place on the figure's screen, in the window's coordinates."""
    box = page.locator(".viewer-screen").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def pixels(page):
    """The canvas on white, as rows of RGB."""
    settle(page)
    address = page.locator(".viewer-screen canvas").evaluate("canvas => canvas.toDataURL()")
    image = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGBA")
    ground = Image.new("RGBA", image.size, "white")
    return np.asarray(Image.alpha_composite(ground, image))[..., :3].astype(int)


def darkness(page):
    return 1 - pixels(page).mean(axis=2) / 255


@dataclass
class Fit:
    """Where cells must be on the canvas when a link's box is fitted into it."""

    box: Box
    aspect: float
    shape: tuple[int, ...]

    @property
    def size(self):
        height, width = (side - 2 * RULER for side in self.shape[:2])
        return min(height / self.box.rows, width / self.box.columns / self.aspect, LARGEST_CELL)

    def x(self, column):
        middle = (self.box.left + self.box.right) / 2
        return self.shape[1] / 2 + (column - middle) * self.size * self.aspect

    def y(self, row):
        return self.shape[0] / 2 + (row - (self.box.top + self.box.bottom) / 2) * self.size

    def area(self, cells, grown=0):
        """The pixels of some cells, as an index into the canvas."""
        top, left, bottom, right = cells
        return np.s_[
            round(self.y(top) - grown) : round(self.y(bottom) + grown),
            round(self.x(left) - grown) : round(self.x(right) + grown),
        ]


def cell_box(row, column):
    return Box(row, column, row + 1, column + 1)
