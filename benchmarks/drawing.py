"""Drawing and writing the largest figures in process, against the gallery's compiled solutions."""

import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import ROOT, report
from fractal_gallery.content.load import load_patterns
from fractal_gallery.core.figure import Figure
from fractal_gallery.core.text import chunks

RUNS = 15
COMPILERS = {"C": "gcc", "C++": "g++"}


def draw(figure: Figure, separator: str | None, out: Path) -> None:
    with out.open("wb") as file:
        file.writelines(chunks(figure))
        if separator is not None:
            file.write(f"{separator}\n".encode())


def solve(binary: Path, given: str, out: Path) -> None:
    with out.open("wb") as file:
        subprocess.run([binary], input=given.encode(), stdout=file, check=True)


def median_seconds(write: Callable[[Path], None], out: Path) -> float:
    times = []
    for _ in range(RUNS):
        out.unlink(missing_ok=True)
        started = time.perf_counter()
        write(out)
        times.append(time.perf_counter() - started)
    return median(times)


def main(work: Path) -> None:
    for pattern in load_patterns(ROOT / "site_src").patterns:
        n = pattern.sizes[-1]
        given = pattern.judge.input_for(n)
        for program in (solution.program for solution in pattern.solutions):
            if compiler := COMPILERS.get(program.language):
                subprocess.run([compiler, "-O2", "-o", work / "binary", program.path], check=True)
                theirs = median_seconds(partial(solve, work / "binary", given), work / "theirs")
                drawing = partial(draw, pattern.figures[n], pattern.judge.separator)
                ours = median_seconds(drawing, work / "ours")
                assert (work / "theirs").read_bytes() == (work / "ours").read_bytes(), program.path
                what = f"{pattern.slug} {n}, against {program.path.name}"
                report(what, f"{ours * 1000:.1f} ms", ours / theirs, 1, "×")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
