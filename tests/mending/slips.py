"""Slips that learners really make, each with the lines that a fix may name."""

from pathlib import Path
from typing import NamedTuple

from tests.judge.slips import PROGRAMS
from tests.support import SOURCE

OWN = Path(__file__).with_name("programs")
GRID = "sierpinski-carpet", OWN / "carpet-grid.py"
ROWS = "sierpinski-triangle", OWN / "triangle-rows.py"
CALLS = "sierpinski-carpet", PROGRAMS / "sierpinski-carpet/eight_calls.py"
COUNTER = "sierpinski-carpet", OWN / "carpet-global.py"
STAMP = "sierpinski-triangle", SOURCE / "patterns/sierpinski-triangle/solutions/stamp.py"
WALK = "koch-snowflake", SOURCE / "patterns/koch-snowflake/solutions/grid.py"
LESSON = "lesson", SOURCE / "lesson/solutions/ruler.py"


class RealSlip(NamedTuple):
    slug: str
    path: Path
    right: str
    wrong: str
    lines: tuple[int, ...]

    @property
    def code(self) -> str:
        text = self.path.read_text(encoding="utf-8")
        assert self.right in text
        return text.replace(self.right, self.wrong, 1)


REAL_SLIPS = [
    RealSlip(*program, right, wrong, tuple(lines))
    for program, right, wrong, *lines in [
        (GRID, "r + i * m, c + j * m", "i * m, j * m", 10),
        (GRID, "c + j * m", "c + j", 10),
        (GRID, "r + i * m, c + j * m", "r + i, c + j", 10),
        (GRID, "c + j * m", "c + i * m", 10),
        (GRID, " and ", " or ", 8),
        (GRID, "i == 1 and j == 1", "i == j", 8),
        (GRID, "continue", "break", 9),
        (GRID, "continue", "return", 9),
        (GRID, "j in range(3)", "j in range(2)", 7),
        (GRID, "n // 3", "n / 3", 5),
        (GRID, "int(input())", "input()", 13),
        (GRID, '[" "] * n', '[""] * n', 14),
        (GRID, '[" "] * n', '" " * n', 14),
        (GRID, " for _ in range(n)]", "] * n", 14),
        (GRID, '"".join(row)', "*row", 17),
        (GRID, '"".join(row)', "row", 17),
        (GRID, "input()", 'input("N: ")', 13),
        (GRID, "    m =", "    print(n, r, c)\n    m =", 5),
        (GRID, "draw(n, 0, 0)", 'print("n is", n)\ndraw(n, 0, 0)', 15),
        (GRID, "        return\n", "", 3),
        (GRID, "draw(n, 0, 0)", "draw(0, n, 0)", 15),
        (GRID, "def draw(n, r, c):", "def draw(n, r, c)", 1),
        (GRID, "        return", "       return", 4),
        (CALLS, "    fill(k, y + k, x)\n", "", 18),
        (CALLS, "fill(k, y + k, x)", "fill(k, y, x + k)", 13, 15),
        (CALLS, "fill(k, y + k, x)", "fill(k, y + k, x + k)", 15),
        (CALLS, "fill(k, y, x)", "fill(k, y + k, x + k)", 12),
        (CALLS, "fill(k, y, x)", "fill(k, y, x)\n    fill(k, y + k, x + k)", 13),
        (ROWS, "n == 3", "n == 1", 2),
        (ROWS, '" * * "', '" *** "', 3),
        (ROWS, '"  *  ", " * * "', '"  *", " * *"', 3),
        (ROWS, "draw(n // 2)", "draw(n - 3)", 4),
        (ROWS, '" " * (n // 2)', '" " * n', 5),
        (ROWS, "pad + row + pad", "pad + row", 8),
        (ROWS, 'row + " " + row', "row + row", 10),
        (ROWS, 'rows.append(row + " " + row)', 'rows += row + " " + row', 10),
        (ROWS, "    return rows\n", "", 10),
        (ROWS, "    return rows", "        return rows", 11),
        (STAMP, "    stamp(half, row + half, column + half)\n", "", 10),
        (COUNTER, "    global rows\n", "", 1),
        (WALK, "(0, 1, -1, 0)", "(0, -1, 1, 0)", 13),
        (WALK, "turned, row, column", "turned, column, row", 15),
        (LESSON, 'print("*" * n)\n    draw(n - 1)', 'draw(n - 1)\n    print("*" * n)', 4, 5, 6),
        (LESSON, "* n)\n    draw", "* n)\ndraw", 6),
        (LESSON, "* n)\n    draw(n - 1)", "* n)", 5),
    ]
]
