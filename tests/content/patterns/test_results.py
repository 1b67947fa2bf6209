"""What a rule may return: plain rows, and pieces whose outermost has no label."""

import random

import pytest

from fractal_gallery import Figure, Group, Tile, stamp, text
from fractal_gallery.content.patterns.results import as_piece, with_callers
from fractal_gallery.core.calls import calls_to

LEARNERS_RULE = """\
def figure(n):
    if n == 1:
        return ["*"]
    rows = figure(n // 3)
    edge = [row * 3 for row in rows]
    return edge + [row + " " * (n // 3) + row for row in rows] + edge
"""


def test_a_learners_rows_give_the_largest_carpet_and_a_light_page(small, gallery):
    small.write_pattern("pattern.toml", 'title = "Carpet"\nsizes = [3, 2187]')
    small.write_pattern("rule.py", LEARNERS_RULE)
    sizes = small.build().sizes
    right = text(gallery.find("2447").figures[2187])
    assert (small.out / "sierpinski-carpet/2187.txt").read_bytes() == right.encode()
    assert sizes["sierpinski-carpet/2187/index.html"] < 100_000


@pytest.mark.parametrize(("height", "width"), [(2187, 2187), (625, 7625), (1, 531441), (997, 13)])
def test_rows_in_which_nothing_repeats_come_out_as_they_went_in(height, width):
    noise = random.Random(1)
    rows = [noise.randbytes(width).hex()[:width].replace("0", " ") for _ in range(height)]
    assert text(Figure(as_piece(rows, " "))).split("\n") == [*rows, ""]


def test_rows_past_the_limit_work_if_they_repeat(gallery):
    right = text(gallery.find("2448").figures[3072])
    assert text(Figure(as_piece(right, " "))) == right


STAR = Tile("*", label="n=1")


@pytest.mark.parametrize(
    ("piece", "labels"),
    [
        (stamp(["##"], STAR), ["figure(3)", "n=1"]),
        (stamp(["#"], stamp(["##"], STAR)), ["figure(3)", "group", "n=1"]),
        (stamp(["#"], stamp(["##"], STAR, label="n=2")), ["figure(3)", "n=2", "n=1"]),
        (stamp(["##"], Tile("*")), []),
        (Group([(0, 0, stamp(["##"], STAR))], label="n=3"), ["n=3"]),
    ],
)
def test_labelled_pieces_under_an_unlabelled_root_are_calls(piece, labels):
    figure = Figure(with_callers(piece, 3))
    assert [call.piece.label for call in calls_to(figure, 0, 1)] == labels
    assert text(figure) == "**\n"


def test_an_unlabelled_root_has_a_diagram_or_else_is_simply_shown(small):
    small.write_pattern(
        "rule.py",
        "from fractal_gallery import Tile, stamp\n"
        "def figure(n): return stamp(['#' * n] * n, Tile('*', label='star'))",
    )
    small.write_pattern("problem.en.md", "![[2447/3#split]]\n\n![[2447/9#split]]")
    small.build()
    page = small.page("sierpinski-carpet")
    assert (page.count('<svg class="diagram"'), page.count("*********\n" * 8)) == (1, 1)
