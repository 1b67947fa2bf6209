"""A study group's notes: building them, and their index in Chromium."""

import gzip
import os
import random
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import CLI, report, seconds
from benchmarks.stopwatch import Stopwatch
from tests.browser.chromium import launch
from tests.support import SmallGallery, served

NOTES = 5000
RUNS = 5
MEMBERS = ("김민준", "이서연", "박지호", "최하은", "alice", "bob")
TOPICS = ("재귀", "분할 정복", "구현", "DP", "그래프 탐색", "정렬", "greedy", "two pointers")


def write_notes(folder: Path, count: int) -> None:
    """A folder for each member, week and problem, with a README and a program in it."""
    chance = random.Random(0)
    for number in range(count):
        member, week, problem = chance.choice(MEMBERS), chance.randint(1, 52), 2000 + number
        tags = chance.sample(TOPICS, 2)
        note = folder / member / f"{week}주차" / f"{problem}. {tags[0]}" / "README.md"
        note.parent.mkdir(parents=True)
        text = (
            f"---\nauthor: {member}\ndate: 2026-{(week + 4) // 5}-{chance.randint(1, 28)}\n"
            f"tags: [{', '.join(tags)}]\n---\n# [백준] {problem}번 {tags[0]}\n\n"
            f"[문제 링크](https://www.acmicpc.net/problem/{problem})\n\n"
            f"메모리: {chance.randint(2000, 40000)} KB, 시간: {chance.randint(0, 999)} ms\n\n"
            f"처음에는 {tags[1]} 문제인 줄 알았는데, 입력이 {chance.randint(10, 10**6)}까지 "
            f"들어와서 {tags[0]} 풀이로 바꿨다.\n"
        )
        note.write_bytes(text.encode())
        note.with_name("main.py").write_bytes(f"print(int(input()) + {problem})\n".encode())


def ready(page: Page, url: str) -> float:
    """Milliseconds until it can be used."""
    stopwatch = Stopwatch(page)
    page.goto(url)
    return stopwatch.lap()


def long_note_seconds(item: str, count: int) -> float:
    """The processor time that so many of this item add to the build of one note."""
    times = []
    for repeats in (1, 1, count):  # the first build loads the parsers
        with TemporaryDirectory() as folder:
            small = SmallGallery(Path(folder))  # type: ignore[no-untyped-call]
            text = "".join(item.format(n=n) for n in range(repeats))
            before = sum(os.times()[:4])
            small.note(text)  # type: ignore[no-untyped-call]
            times.append(sum(os.times()[:4]) - before)
    return times[2] - times[1]


def report_long_notes() -> None:
    items = {
        "footnotes": "Words.[^{n}]\n\n[^{n}]: Footnote {n}.\n\n",
        "links to its own headings": "## Part {n}\n\nSee [this](#part-{n}).\n\n",
    }
    for name, item in items.items():
        short, long = (
            median(long_note_seconds(item, count) for _ in range(RUNS)) for count in (500, 5000)
        )
        report(f"A note with 5,000 {name}, against 500", f"{long:.1f} s", long / short, 11, "×")


def main(work: Path) -> None:
    seconds([*CLI, "init", work])
    source, out = work / "site_src", work / "public"
    seconds([*CLI, "add", "2447", "2448", "--source", source])
    (source / "site.toml").write_bytes(b'format = 1\ntitle = "Group"\nshow_programs = true\n')
    write_notes(source / "notes", NOTES)
    taken = seconds([*CLI, "build", "--source", source, "--out", out])
    index = (out / "notes/index.html").read_bytes()
    print(f"{NOTES:,} notes built in {taken:.1f} s")
    print(f"The index: {len(index) / 1e6:.1f} MB, {len(gzip.compress(index)) // 1000} KB gzipped")
    with sync_playwright() as playwright, served(out) as url:
        browser = launch(playwright)
        times = [ready(browser.new_page(), f"{url}notes/") for _ in range(RUNS)]
    report("The index, ready", "", median(times), 1000, " ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
    report_long_notes()
