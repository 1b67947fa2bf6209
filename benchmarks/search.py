"""The search over 5,000 notes in Chromium. `python -m benchmarks.search FOLDER` keeps the site."""

import gzip
import json
import random
import re
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, Route, sync_playwright

from benchmarks.measure import CLI, ROOT, report, seconds
from benchmarks.notes import NOTES, write_notes
from benchmarks.stopwatch import Stopwatch
from tests.browser.chromium import launch
from tests.support import served

RUNS = 5
SENTENCES_A_NOTE = 24
# Key by key, through words that most notes have and words that none has.
TYPED = (
    *("ㅈ", "재", "잭", "재구", "재귀", "재귀 2", "재귀 24", "재귀 244", "재귀 2447"),
    *("ㅁ", "메", "멤", "메모", "메몽", "메모이", "메모잊", "메모이제", "메모이제이션"),
    *("s", "st", "str", "stri", "string", "stringb", "stringbuilder", "ㅋ", "ㅋㅍ"),
    *("배열 공백 출력 ㅅ", "배열 공백 출력 시간", "배열 공백 출력 시간 초과"),
    "크기가 가장 큰 그림의 행을 하나씩 출력",  # pasted
)
PAGES = {"The search page": "site_search.html", "The index of notes": "notes/"}

_TYPE = """{
  const input = document.querySelector("input[type=search]");
  input.value = %s;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}"""


class Visit(NamedTuple):
    """In milliseconds of the main thread's time."""

    titles: float
    """From the first key until titles answer, with all the text held back."""
    text: float
    """To take in the text, in many short tasks."""
    keys: list[float]


def lengthen(notes: Path) -> None:
    """Gives each note three sections, of sentences from the gallery's Korean explanations."""
    sources = sorted(ROOT.glob("site_src/patterns/*/explanation.ko.md"))
    prose = "\n".join(path.read_text(encoding="utf-8") for path in sources)
    sentences = re.findall(r"(?<=다\. )[^$\[\n]+?다\.", prose)
    chance = random.Random(0)
    for note in sorted(notes.glob("*/*/*/README.md")):
        with note.open("a", encoding="utf-8", newline="\n") as file:
            for heading in ("접근", "풀이", "돌아보기"):
                paragraph = " ".join(chance.sample(sentences, SENTENCES_A_NOTE // 3))
                file.write(f"\n## {heading}\n\n{paragraph}\n")


def write_gallery(work: Path) -> None:
    source = work / "site_src"
    seconds([*CLI, "init", work])
    seconds([*CLI, "add", "2447", "2448", "--source", source])
    (source / "site.toml").write_bytes(b'format = 1\ntitle = "Group"\nshow_programs = true\n')
    write_notes(source / "notes", NOTES)
    lengthen(source / "notes")


def visit(page: Page, url: str) -> Visit:
    held: list[Route] = []
    page.route("**/search/text-*", lambda route: held.append(route))
    page.goto(url)
    stopwatch = Stopwatch(page)
    stopwatch.lap()
    titles = stopwatch.lap(_TYPE % json.dumps("2447"))
    page.get_by_role("status").get_by_text("Found so far").wait_for()
    titles += stopwatch.lap()
    for route in held:
        route.continue_()
    page.get_by_role("status").get_by_text("Found so far").wait_for(state="detached")
    text = stopwatch.lap()
    keys = [stopwatch.lap(_TYPE % json.dumps(query)) for query in TYPED]
    page.close()
    return Visit(titles, text, keys)


def main(work: Path) -> None:
    out = work / "public"
    if not (work / "site_src").exists():
        write_gallery(work)
    seconds([*CLI, "build", "--source", work / "site_src", "--out", out])
    for name in ("titles", "text"):
        files = [path.read_bytes() for path in out.glob(f"assets/search/{name}*")]
        size, zipped = sum(map(len, files)), sum(len(gzip.compress(each)) for each in files)
        print(f"The {name} of {NOTES:,} notes: {size / 1e6:.1f} MB, {zipped // 1000:,} KB gzipped")
    with sync_playwright() as playwright, served(out) as url:
        browser = launch(playwright)
        for name, path in PAGES.items():
            titles, text, keys = zip(
                *(visit(browser.new_page(), url + path) for _ in range(RUNS)), strict=True
            )
            by_key = dict(zip(TYPED, map(median, zip(*keys, strict=True)), strict=True))
            slowest = max(by_key, key=by_key.__getitem__)
            print(name)
            report("  Until titles answer", "", median(titles), None, " ms")
            report("  Taking in the text", "", median(text), None, " ms")
            report("  The median keystroke", "", median(by_key.values()), None, " ms")
            report("  The slowest keystroke", slowest, by_key[slowest], 100, " ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1] if sys.argv[1:] else folder))
