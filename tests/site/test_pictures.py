"""Pictures of a view inside notes, and what other apps' forms become there."""

import re
from html import unescape

import numpy as np
import pytest
from PIL import Image, ImageColor

from fractal_gallery.core.branches import BRANCHES


def picture_in(small, html):
    source, width, height = re.search(
        r'src="../../(.*?)\?v=.*width="(\d+)" height="(\d+)"', html
    ).groups()
    image = Image.open(small.out / source).convert("RGB")
    assert image.size == (int(width), int(height))
    return image


def test_a_view_is_a_still_that_links_into_the_viewer(small):
    html = small.note("![[2447/27#view=0,0,3,9&depth=2|top left]]")
    assert 'href="../../sierpinski-carpet/27/#view=0,0,3,9&depth=2"' in unescape(html)
    image = picture_in(small, html)
    assert image.size == (9 * 24 + 32, 3 * 48 + 32)
    for third, colour in zip(np.array_split(np.asarray(image), 3, axis=1), BRANCHES, strict=False):
        assert (third == ImageColor.getrgb(colour)).all(axis=2).mean() > 0.05
    assert small.warnings == ""


def test_cells_and_steps_have_pictures_of_their_own(small):
    fragments = ["cell=4,13", "call=1", "call=1&at=return", "call=1&ahead=hidden", "shape=terminal"]
    pictures = {picture_in(small, small.note(f"![[2447/27#{f}]]")).tobytes() for f in fragments}
    assert len(pictures) == len(fragments)


def test_a_selected_blank_is_outlined(small):
    image = picture_in(small, small.note("![[2447/3#cell=1,1&view=0,0,3,3]]"))
    cell = np.asarray(image)[16 + 48 : 16 + 96, 16 + 24 : 16 + 48].min(axis=2)
    assert (cell[0] < 200).all()
    assert (cell[:, 0] < 200).all()
    assert (cell[5:-5, 5:-5] == 255).all()


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("cell=27,0", "no such cell"),
        ("call=8", "no such call"),
        ("depth=4", "no such depth"),
        ("view=30,30,40,40", "no such view"),
        ("view=1,2", "its view is damaged"),
    ],
)
def test_a_place_that_is_not_there_is_a_warning(small, fragment, words):
    assert "<img" not in small.note(f"Look:\n\n![[2447/27#{fragment}]]")
    assert "note.md:3" in small.warnings
    assert words in small.warnings


@pytest.mark.parametrize("root", ["http://127.0.0.1:8000/", "https://me.github.io/repo/ko/"])
def test_forms_copied_for_other_apps_lead_into_this_gallery(small, root):
    small.write("site.toml", 'format = 1\ntitle = "S"\nbase_url = "https://me.github.io/repo"\n')
    at = f"{root}sierpinski-carpet/"
    html = small.note(
        f"[![a]({at}9.png)]({at}9/#depth=2) ![b]({at}calls.gif) ![c]({at}27.split-0.png)\n\n"
        f'<iframe src="{at}9/?embed#cell=1,1&amp;depth=2" onload="x" title="t"></iframe>'
    )
    addresses = map(unescape, re.findall(r'(?:src|href)="(.*?)(?:\?v=\w+)?"', html))
    assert [each.removeprefix("../../sierpinski-carpet/") for each in addresses] == [
        *("9/#depth=2", "9.png", "calls.gif", "27.split-0.png", "9/?embed#cell=1,1&depth=2")
    ]
    assert 'title="Carpet, N = 9"' in html
    assert ("onload" in html, small.warnings) == (False, "")


def test_other_sites_stay_as_they_were(small):
    other = "https://other.example/sierpinski-carpet/9.png"
    html = small.note(f'![a]({other})\n\n<iframe src="https://other.example/x/9/?embed"></iframe>')
    assert f'src="{other}"' in html
    assert "&lt;iframe" in html


@pytest.mark.parametrize(
    ("view", "fragment"),
    [("split=4", "view=9,18,18,27&call=4&depth=2&tab=depth"), ("blocks", "depth=1")],
)
def test_a_diagram_links_to_the_same_view_in_the_viewer(small, view, fragment):
    assert f'/sierpinski-carpet/27/#{fragment}"' in unescape(small.note(f"![[2447/27#{view}]]"))


@pytest.mark.parametrize("root", ["http://127.0.0.1:8123/repo/", "https://me.github.io/repo/"])
def test_every_address_of_the_gallery_becomes_relative(small, root):
    small.write("site.toml", 'format = 1\ntitle = "S"\nbase_url = "https://me.github.io/repo"\n')
    small.write_pattern("explanation.en.md", "![[2447/27#split=4]] ![[2447/9#cell=1,1]]")
    small.write_pattern("solutions/a.py", "print()")
    small.write("notes/other.md", "## Part")
    small.build()
    still = re.search(r"sierpinski-carpet/9\.\w{12}\.png", small.page("sierpinski-carpet"))[0]
    paths = [
        *("", "notes/#tag=a", "notes/other/#part", "index.json", still),
        *(f"sierpinski-carpet/{end}" for end in ("#figure:27:split:4", "#statement", "9.txt")),
        *(f"sierpinski-carpet/{end}" for end in ("try/#solution=a.py", "solutions/a.py")),
    ]
    html = small.note(" ".join(f"[a]({root}{path})" for path in paths))
    assert re.findall(r'href="\.\./\.\./(.*?)(?:\?v=\w+)?"', html) == paths
    bare = small.note(f"{root}ko/2447/9/index.html#depth=1")
    assert bare == '<p><a href="../../sierpinski-carpet/9/#depth=1">Carpet (N = 9)</a></p>'


@pytest.mark.parametrize(
    "address",
    ["http://localhost:3000/", "http://127.0.0.1:8000/admin/", "http://localhost:8080/api/notes/"],
)
def test_another_program_on_this_machine_is_not_the_gallery(small, address):
    assert small.note(address) == f'<p><a href="{address}">{address}</a></p>'
