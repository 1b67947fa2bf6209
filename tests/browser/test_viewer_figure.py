"""scripts/figure/ against the Python core, of which it is a second implementation."""

import base64
import random

import numpy as np
import pytest

from fractal_gallery import Figure, Group, Run, Tile
from fractal_gallery.core.calls import calls_to
from fractal_gallery.core.family import Family
from fractal_gallery.core.text import text
from tests.browser.viewing import SLUGS, with_modules

ASK = """async ({ data, box, cells }) => {
  const { Family } = await import("/modules/figure/family.js");
  const figure = new Family(data).figure(0);
  const brief = ({ label, row, column, path, box }) =>
    [label, row, column, path, [box.top, box.left, box.bottom, box.right]];
  return {
    painted: btoa(Array.from(figure.paint(box), (code) => String.fromCharCode(code)).join("")),
    marks: cells.map((cell) => figure.markAt(...cell)),
    chains: cells.map((cell) => figure.callsTo(...cell).map(brief)),
  };
}"""


@pytest.fixture
def page(open_page, site_url):
    return with_modules(open_page(site_url))


def assert_agrees(page, figure, lines):
    # One cell more all round, where there must be nothing.
    framed = ["", *lines, ""]
    padded = "".join(f" {line}".ljust(figure.columns + 2) for line in framed)
    blanks = {ord(" "): 0, ord(figure.background): 0}
    expected = np.frombuffer(padded.translate(blanks).encode(), np.uint8).reshape(len(framed), -1)
    chance = random.Random(0)
    marked = (np.argwhere(expected) - 1).tolist()
    cells = chance.choices(marked, k=25)
    cells += [[chance.randrange(figure.rows), chance.randrange(figure.columns)] for _ in range(25)]
    box = {"top": -1, "left": -1, "bottom": figure.rows + 1, "right": figure.columns + 1}

    answer = page.evaluate(ASK, {"data": Family({0: figure}).as_data(), "box": box, "cells": cells})

    assert base64.b64decode(answer["painted"]) == expected.tobytes()
    for (row, column), mark, chain in zip(cells, answer["marks"], answer["chains"], strict=True):
        assert ord(mark or "\0") == expected[row + 1, column + 1]
        assert chain == [
            [call.piece.label, call.row, call.column, list(call.path), list(call.box)]
            for call in calls_to(figure, row, column)
        ]


@pytest.mark.parametrize("slug", SLUGS)
def test_cells_and_calls_agree_with_the_text_and_the_core(page, gallery, site, slug):
    figures = gallery.find(slug).figures
    modest = [n for n, figure in figures.items() if figure.rows * figure.columns < 10_000]
    for n in (modest[0], modest[-1]):
        assert_agrees(page, figures[n], (site / slug / f"{n}.txt").read_text("ascii").splitlines())


def test_the_first_part_to_reach_a_cell_owns_it(page):
    corner = Tile(["a b", " c "], anchor=(1, 1), label="corner")
    ink = Group([(0, 0, Tile("hidden", label="inside ink"))])
    parts = [(0, 0, corner), (-1, 2, Run("/", 4, step=(1, -1))), (0, -2, ink), (0, 1, corner)]
    figure = Figure(Group(parts, label="all"))
    assert_agrees(page, figure, text(figure).splitlines())
