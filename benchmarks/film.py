"""Records each pattern's growth frame by frame, to be looked at for jumps and flicker.

    python -m benchmarks.film SITE FOLDER [SLUG…]

SITE is a built gallery. FOLDER gets a GIF for each pattern; the README's is the carpet's.
"""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.growth import PRESS_PLAY
from benchmarks.stopwatch import FRAMES_BY_HAND
from benchmarks.viewer import Screen, fresh_page
from tests.browser.chromium import launch

SCREEN = Screen(392, 800, 1)
FRAME_MS, LAST_FRAME_MS = 50, 1800
COLOURS = 48


def frames(page: Page) -> list[Image.Image]:
    box = page.locator(".growth").bounding_box()
    page.evaluate(FRAMES_BY_HAND)
    page.evaluate(PRESS_PLAY)
    taken, is_playing = [], True
    while is_playing:
        is_playing = page.evaluate(f"advance({FRAME_MS}), isMoving()")
        shot = Image.open(BytesIO(page.screenshot(clip=box, animations="disabled")))
        taken.append(shot.convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE))
    return taken


def main(site: str, folder: str, *slugs: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for slug in slugs or sorted(cover.parent.name for cover in Path(site).glob("*/cover.svg")):
            with fresh_page(browser, SCREEN) as page:
                page.goto(Path(site, slug, "index.html").resolve().as_uri())
                first, *rest = frames(page)
            times = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
            path = Path(folder, f"{slug}.gif")
            first.save(path, save_all=True, append_images=rest, duration=times, loop=0)
            print(path, len(times), "frames")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
