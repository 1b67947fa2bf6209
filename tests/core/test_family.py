"""A family's data gives back the figures that went in."""

import json

from hypothesis import given
from hypothesis import strategies as st

from fractal_gallery import Figure, Frame, Group, Tile, text
from fractal_gallery.core.family import Family, read_entries
from tests.core.graphs import figures


def read_back(family):
    data, pieces = json.loads(json.dumps(family.as_data())), []
    read_entries(data["pieces"], pieces)
    assert len(set(pieces)) == len(pieces), "a piece is written twice"
    return {
        size["n"]: Figure(
            pieces[size["root"]],
            size["padded"],
            size["background"],
            size["cell"],
            Frame(size["rows"], size["columns"], tuple(size["origin"])),
        )
        for size in data["sizes"]
    }


def facts(figures):
    return [
        (n, f.piece, f.box, f.origin, f.padded, f.background, f.cell) for n, f in figures.items()
    ]


@given(st.dictionaries(st.integers(0, 99), figures(), min_size=1, max_size=4))
def test_any_figures_come_back(given_figures):
    assert facts(read_back(Family(given_figures))) == facts(dict(sorted(given_figures.items())))


def test_every_size_of_the_gallery_comes_back(gallery):
    for pattern in gallery.patterns:
        assert facts(read_back(pattern.figures)) == facts(pattern.figures), pattern.slug


def test_a_size_may_be_a_part_of_a_smaller_one_or_equal_to_it():
    star = Tile("*")
    pair = Figure(Group([(0, 0, star), (0, 2, star)]))
    family = Family({1: pair, 2: Figure(star), 3: pair})
    assert [text(figure) for figure in read_back(family).values()] == ["* *\n", "*\n", "* *\n"]


def test_some_of_the_sizes_carry_only_their_own_pieces(gallery):
    family = gallery.find("carpet").figures.only(9, 3)
    assert [size["n"] for size in family.as_data()["sizes"]] == [3, 9]
    assert [entry["label"] for entry in family.as_data()["pieces"]] == ["n=1", "n=3", "n=9"]
