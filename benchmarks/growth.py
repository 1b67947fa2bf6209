"""How smoothly a figure grows and a dive goes, and how soon a page paints.

    python -m benchmarks.growth [--against SITE]

SITE is a gallery built by another version, whose first paint is then measured in turns with ours.
A frame's time is all the work of the page's main thread for it, as in benchmarks/viewer.py.
"""

import argparse
import statistics
import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measure import ROOT
from benchmarks.stopwatch import Stopwatch
from benchmarks.viewer import DESKTOP, PHONE, Measure, fresh_page
from fractal_gallery import build
from tests.browser.chromium import launch

# Each main pattern at its largest size, with a cell that has much ink round it.
PATTERNS = (
    ("sierpinski-carpet", 2187, 729, 729),
    ("sierpinski-triangle", 3072, 1536, 1535),
    ("koch-snowflake", 8, 1458, 2916),
)
LOADS = 15
FRAMES_PER_DOUBLING = 20

# Presses Play, and then lets the figure move only when `advance(milliseconds)` is called.
PLAY_BY_HAND = """async () => {
  const real = requestAnimationFrame;
  let [next, now] = [null, 0];
  const hold = (callback) => { next = callback; };
  window.advance = (milliseconds) => {
    const callback = next;
    [next, window.requestAnimationFrame] = [null, hold];
    callback(now += milliseconds);
    window.requestAnimationFrame = real;
    window.isPlaying = Boolean(next);
  };
  window.requestAnimationFrame = hold;
  document.querySelector(".growth button").click();
  while (!next) await new Promise((done) => setTimeout(done));
  window.requestAnimationFrame = real;
}"""
FIRST_PAINT = """new Promise((done) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) done(paint.startTime);
}).observe({ type: "paint", buffered: true }))"""
# Shifts that follow a click are counted too.
NOTE_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => {
  for (const { sources, value } of list.getEntries()) {
    if (sources.some(({ node }) => !node?.parentElement?.closest(".growth-size"))) shifted += value;
  }
}).observe({ type: "layout-shift", buffered: true });"""


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def growing(page: Page) -> list[float]:
    """Every third frame of Play, leaving out the idle ones in which it rests on a size."""
    page.evaluate(PLAY_BY_HAND)
    page.evaluate(
        """const { prototype } = CanvasRenderingContext2D, put = prototype.putImageData;
        prototype.putImageData = function (...given) { drew = true; put.apply(this, given); };
        window.isPlaying = true"""
    )
    stopwatch, times = Stopwatch(page), []
    is_playing = True
    while is_playing:
        stopwatch.restart()
        time = stopwatch.lap("window.drew = false; advance(50);")
        drew, is_playing = page.evaluate("[drew, isPlaying]")
        times += [time] * drew
    return times


def diving(page: Page, row: int, column: int, rows: int, columns: int, cell: float) -> list[float]:
    """From the whole figure down to single characters, with the pointer on one cell."""
    screen = page.locator(".viewer-screen").bounding_box()
    assert screen
    margin = min(max(min(screen["width"], screen["height"]) / 18, 22), 48)
    size = min(
        (screen["height"] - 2 * margin) / rows, (screen["width"] - 2 * margin) / columns / cell
    )
    page.mouse.move(
        screen["x"] + screen["width"] / 2 + (column - columns / 2) * size * cell,
        screen["y"] + screen["height"] / 2 + (row - rows / 2) * size,
    )
    page.keyboard.down("Control")
    density = page.evaluate("devicePixelRatio")  # Chromium divides a turn of the wheel by it
    stopwatch, times = Stopwatch(page), []
    while page.locator("[data-action=zoom-in]").get_attribute("aria-disabled") != "true":
        stopwatch.restart()
        for _ in range(FRAMES_PER_DOUBLING):
            page.mouse.wheel(0, -70 * density / FRAMES_PER_DOUBLING)
            times.append(stopwatch.lap())
    return times


def moving(browser: Browser, site: Path) -> Iterator[Measure]:
    for screen, (slug, n, row, column) in product((DESKTOP, PHONE), PATTERNS):
        name = f"{slug}, {screen.width} px at {screen.density}×"
        with fresh_page(browser, screen) as page:
            page.add_init_script(NOTE_SHIFTS)
            page.goto((site / slug / "index.html").as_uri())
            yield Measure(f"{name}: growing, p95", p95(growing(page)), "ms", most=16)
            yield Measure(f"{name}: shift × 1000", 1000 * page.evaluate("shifted"), "", most=0.01)
            page.goto((site / slug / str(n) / "index.html").as_uri())
            table = page.evaluate("JSON.parse(document.querySelector('#figure-data').text)")
            times = diving(page, row, column, table["rows"], table["columns"], table["cell"])
            yield Measure(f"{name}: diving, p95", p95(times), "ms", most=16)


def first_paint(browser: Browser, path: Path) -> float:
    with fresh_page(browser) as page:
        page.goto(path.as_uri())
        return float(page.evaluate(FIRST_PAINT))


def painting(browser: Browser, site: Path, other: Path | None) -> Iterator[Measure]:
    sites = [site, other] if other else [site]
    for name, path in ("home page", "index.html"), ("carpet", "sierpinski-carpet/index.html"):
        times = [[first_paint(browser, each / path) for each in sites] for _ in range(LOADS)]
        ours, *theirs = map(statistics.median, zip(*times, strict=True))
        yield Measure(f"{name}: first paint", ours, "ms")
        if theirs:
            yield Measure(f"{name}: first paint of the other site", theirs[0], "ms")


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", type=lambda text: Path(text).resolve(), metavar="SITE")
    other = parser.parse_args().against
    all_met = True
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder) / "site"
        build(ROOT / "site_src", site)
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        for measures in painting(browser, site, other), moving(browser, site):
            for measure in measures:
                print(measure, flush=True)
                all_met &= measure.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
