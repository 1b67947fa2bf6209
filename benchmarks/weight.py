"""What a pattern's other sizes add to a small size's page: python -m benchmarks.weight

A page's weight is its own bytes, without the styles and scripts that every size's page shares.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import report
from fractal_gallery import build

STAIRS = 'def figure(n): return ["*" * (i + 1) for i in range(n)]'
# Nothing in it repeats, so its sizes share no piece.
NOISE = """\
from random import Random

def figure(n):
    chance = Random(n)
    return ["".join(chance.choices("* ", k=n)) for _ in range(n)]
"""


def weigh(name: str, rule: str, sizes: list[int]) -> int:
    """Prints the whole site's weight, and returns that of the smallest size's page."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "site_src")
        pattern = source / "patterns/figure"
        pattern.mkdir(parents=True)
        (source / "site.toml").write_bytes(b'format = 1\ntitle = "Weights"')
        (pattern / "pattern.toml").write_bytes(f'title = "Figure"\nsizes = {sizes}'.encode())
        (pattern / "rule.py").write_bytes(rule.encode())
        files = build(source, Path(folder, "public")).sizes
    page, site = files[f"figure/{sizes[0]}/index.html"], sum(files.values())
    print(f"{name:42} page {page / 1e3:,.1f} KB, site {site / 1e6:,.1f} MB")
    return page


def main() -> None:
    stairs = {
        count: weigh(f"Stairs, sizes 1 to {count}", STAIRS, [*range(1, count + 1)])
        for count in (10, 20, 100, 200)
    }
    for few, many in (10, 100), (20, 200):
        ratio = stairs[many] / stairs[few]
        report(f"Its first page, {many} sizes against {few}", "", ratio, 2, "×")
    alone = weigh("Noise, size 10", NOISE, [10])
    among = weigh("Noise, sizes 10, 100 and 2000", NOISE, [10, 100, 2000])
    report("Its first page, against that size alone", "", among / alone, 2, "×")


if __name__ == "__main__":
    main()
