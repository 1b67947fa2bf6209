"""How soon the try page names the line: python -m benchmarks.fixes_in_page

A time runs from the verdict until the search has ended. The programs are those that
benchmarks/fixes.py holds back, each with one slip.
"""

from itertools import groupby
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from benchmarks.fix_cases import rows_of_cases
from benchmarks.measure import report
from benchmarks.try_page import SOURCE, new_page
from fractal_gallery import build
from tests.browser.chromium import launch
from tests.support import served

SEARCH = """() => new Promise((done) => {
  let verdict = 0;
  const watcher = new MutationObserver(() => {
    const isJudged = /wrong|whitespace/.test(document.querySelector(".run-status").dataset.tone);
    verdict ||= isJudged ? performance.now() : 0;
    const state = document.querySelector(".try-fix")?.dataset.state;
    if (!verdict || !/found|none/.test(state)) return;
    watcher.disconnect();
    done([state === "found", (performance.now() - verdict) / 1000]);
  });
  document.querySelector(".run-start").click();
  watcher.observe(document.querySelector(".try-area"), { subtree: true, attributes: true });
})"""
HOPELESS = "n = int(input())\n" + "for i in range(n):\n    k = n + i * 2 - i // 3 - i\n" * 20


def measure(browser: Browser, root: str) -> None:
    cases = dict(rows_of_cases(1))["Held back, one slip"]
    results = []
    for slug, alike in groupby(cases, lambda case: case.pattern.slug):
        page = new_page(browser, f"{root}{slug}/try/")
        for case in alike:
            page.fill("#program-text", case.wrong)
            results.append(page.evaluate(SEARCH))
    mended = f"{sum(is_found for is_found, _ in results)} of {len(results)} mended"
    report("From the verdict to the line", mended, median(took for _, took in results), 0.5, " s")
    page.fill("#program-text", HOPELESS)
    report("Giving up", "", page.evaluate(SEARCH)[1], 5, " s")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(SOURCE, folder)
        with served(Path(folder)) as root:
            measure(launch(playwright), root)


if __name__ == "__main__":
    main()
