"""How soon the try page answers: python -m benchmarks.try_page

A time runs from pressing Run until both the verdict and the trace are in. Times are medians.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measure import CLI, ROOT, report, seconds
from fractal_gallery import build
from fractal_gallery.site.pages.libraries import find_libraries
from tests.browser.chromium import launch
from tests.support import served

SOURCE = ROOT / "site_src"
REPEATS = 5
RIGHT = [
    ("sierpinski-carpet", "paint.py"),
    ("sierpinski-carpet", "rows.py"),
    ("sierpinski-carpet", "cells.py"),
    ("sierpinski-triangle", "stamp.py"),
    ("koch-snowflake", "grid.py"),
]
WRONG = [
    ("sierpinski-carpet", "block_size.py"),
    ("sierpinski-triangle", "wrong_offset.py"),
    ("koch-snowflake", "inward_turns.py"),
]
RUNAWAY = "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): f(n // 3)\nf(int(input()))"

# Setting the value fires no event, so Python does not start before Run is pressed.
RUN = """(code) => new Promise((done) => {
  const stop = document.querySelector(".run-stop");
  document.querySelector("#program-text").value = code;
  const started = performance.now();
  document.querySelector(".run-start").click();
  new MutationObserver(() => done((performance.now() - started) / 1000))
    .observe(stop, { attributes: true });
})"""
# Counting lasts from the first counted job until the status gives the verdict.
WATCH_COUNTING = """() => {
  const status = document.querySelector(".run-status");
  const post = MessagePort.prototype.postMessage;
  let since = null;
  MessagePort.prototype.postMessage = function (message) {
    if (message.job?.is_counted && status.dataset.tone === "running") since ??= performance.now();
    post.call(this, message);
  };
  new MutationObserver(() => {
    window.countingSeconds = since === null ? 0 : (performance.now() - since) / 1000;
    since = null;
  }).observe(status, { childList: true });
}"""
BARE_START = """(folder) => new Promise((done) => {
  const source = `import { loadPyodide } from "${folder}pyodide.mjs";
    (await loadPyodide({ indexURL: "${folder}" })).runPython("1"); postMessage(0)`;
  const started = performance.now();
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  new Worker(address, { type: "module" }).onmessage = () =>
    done((performance.now() - started) / 1000);
})"""


def new_page(browser: Browser, url: str) -> Page:
    """With nothing cached, and no other page left running."""
    for context in browser.contexts:
        context.close()
    page = browser.new_page()
    page.goto(url, wait_until="networkidle")
    return page


def with_python_loaded(browser: Browser, url: str, code: str) -> tuple[float, float]:
    """The time of a run, and the percentage that counting adds to it."""
    page = new_page(browser, url)
    page.evaluate(WATCH_COUNTING)
    times, shares = [], []
    for _ in range(REPEATS):
        page.evaluate(RUN, "print()")  # this also ends what the last run left in the background
        took, counting = page.evaluate(
            f"async (code) => [await ({RUN})(code), countingSeconds]", code
        )
        times.append(took)
        shares.append(100 * counting / (took - counting))
    return median(times), median(shares)


def measure(browser: Browser, root: str) -> None:
    pyodide = find_libraries(SOURCE)[0]
    folder, carpet = f"{root}assets/pyodide-{pyodide.version}/", f"{root}sierpinski-carpet/try/"
    bare, first = [], []
    for _ in range(REPEATS):
        bare.append(new_page(browser, root).evaluate(BARE_START, folder))
        first.append(new_page(browser, carpet).evaluate(RUN, "print()"))
    ratio = median(first) / median(bare)
    report("The first Run, against Pyodide's start", f"{median(first):.2f} s", ratio, 1.3, "×")

    report("A runaway recursion", "", with_python_loaded(browser, carpet, RUNAWAY)[0], 2, " s")
    for slug, name in WRONG:
        code = (SOURCE / "patterns" / slug / "mistakes" / name).read_text(encoding="utf-8")
        took, _ = with_python_loaded(browser, f"{root}{slug}/try/", code)
        report(f"Wrong: {slug} {name}", "", took, 0.3, " s")
    for slug, name in RIGHT:
        file = SOURCE / "patterns" / slug / "solutions" / name
        code = file.read_text(encoding="utf-8")
        took, added = with_python_loaded(browser, f"{root}{slug}/try/", code)
        check = median(seconds([*CLI, "check", slug, "--", CLI[0], file]) for _ in range(3))
        report(
            f"Right: {slug} {name}", f"check {check:.1f} s", took, round(2.5 * check + 1, 1), " s"
        )
        report("  of which counting adds", "", added, 10, "%")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(SOURCE, folder)
        with served(Path(folder)) as root:
            measure(launch(playwright), root)


if __name__ == "__main__":
    main()
