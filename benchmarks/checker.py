"""How fast the largest output is judged: python -m benchmarks.checker

In the browser, over HTTP and from disk, with the longest time for which the page could not
respond. On the command line, the whole process, with its peak memory. Times are medians.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, TemporaryFile

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import CLI
from fractal_gallery import build
from fractal_gallery.base.reading import bundled
from fractal_gallery.judge.output import MAX_BYTES
from fractal_gallery.running.execution import Allowance, execute
from tests.browser.chromium import launch
from tests.support import served

SLUG, N = "koch-snowflake", 8
REPEATS = 5

# A timer that should fire every few milliseconds shows how long the page was stuck.
WATCH = """() => {
  const result = document.querySelector(".checker-result");
  globalThis.measured = new Promise((resolve) => {
    let started, last, stall = 0;
    for (const type of ["change", "paste"]) {
      addEventListener(type, () => { started = last = performance.now(); }, true);
    }
    const timer = setInterval(() => {
      if (!started) return;
      const now = performance.now();
      [stall, last] = [Math.max(stall, now - last), now];
      const { verdict = "checking" } = result.dataset;
      if (verdict === "checking") return;
      clearInterval(timer);
      resolve([verdict, (now - started) / 1000, stall]);
    }, 4);
  });
}"""
COPY = "async (url) => navigator.clipboard.writeText(await (await fetch(url)).text())"


def write_outputs(right: bytes, folder: Path) -> list[Path]:
    outputs = {
        "right": right,
        "UTF-16": right.decode().replace("\n", "\r\n").encode("utf-16"),
        "one wrong cell": right[:-2] + b"#\n",
        "shifted": b" " + right.replace(b"\n", b"\n "),
        "NUL for blanks": right.replace(b" ", b"\0"),
    }
    for name, output in outputs.items():
        (folder / name).write_bytes(output)
    return [folder / name for name in outputs]


def in_browser(page: Page, url: str, file: Path, paste: bool = False) -> str:
    results = []
    for _ in range(REPEATS):
        page.goto("about:blank")
        page.goto(f"{url}#check")
        page.locator(".checker-intro:not(:empty)").wait_for()
        page.evaluate(WATCH)
        if paste:
            page.evaluate(COPY, f"../{N}.txt")
            page.locator(".checker-text").press("ControlOrMeta+V")
        else:
            page.locator(".checker-file").set_input_files(file)
        results.append(page.evaluate("measured"))
    verdicts, seconds, stalls = zip(*results, strict=True)
    return f"{median(seconds):5.2f} s, longest stall {max(stalls):4.0f} ms  {verdicts[0]}"


def on_command_line(n: int, file: Path) -> str:
    command = [*CLI, "check", SLUG, str(n), "--file", str(file)]
    with TemporaryFile() as stdout:
        runs = [
            execute(command, "", stdout, Allowance(60, 1 << 30, MAX_BYTES)) for _ in range(REPEATS)
        ]
    seconds, peak = median(one.seconds for one in runs), max(one.memory_bytes for one in runs)
    return f"{seconds:5.2f} s, peak memory {peak / 2**20:6.0f} MB  exit status {runs[0].status}"


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        build(bundled("site_src"), site)
        right = (site / SLUG / f"{N}.txt").read_bytes()
        files = write_outputs(right, Path(scratch))
        print(f"{SLUG} {N}, {len(right) / 1e6:.1f} MB")

        def show(where: str, what: str, result: str) -> None:
            print(f"{where:14}{what:16}{result}", flush=True)

        page = launch(playwright).new_page(permissions=["clipboard-write"])
        with served(site) as root:
            address = root.removesuffix("/")
            for where, base in (("HTTP", address), ("disk", site.as_uri())):
                for file in files:
                    show(where, file.name, in_browser(page, f"{base}/{SLUG}/{N}/index.html", file))
            show("HTTP", "pasted", in_browser(page, f"{address}/{SLUG}/{N}/", files[0], paste=True))
        show("command line", "size 1", on_command_line(1, site / SLUG / "1.txt"))
        for file in files:
            show("command line", file.name, on_command_line(N, file))


if __name__ == "__main__":
    main()
