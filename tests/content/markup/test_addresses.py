"""Which addresses a document's links and pictures may have."""

from pathlib import Path

import pytest

from fractal_gallery.content.markup.documents import Document

PAGE = "data:text/html,page"


@pytest.fixture(params=[True, False], ids=["note", "statement"])
def addresses_in(request):
    def addresses(text):
        tree = Document(Path("a.md"), "en", text, is_note=request.param).tree
        found = (node.attributes for node in tree.walk("a", "img"))
        return [each[name] for each in found for name in ("href", "src") if name in each]

    return addresses


@pytest.mark.parametrize("form", ['<a href="{}">a</a>', '<img src="{}" alt="a">', "[a]({})"])
@pytest.mark.parametrize(
    "address", [PAGE, PAGE.upper(), f" {PAGE}", "da&#9;ta:text/html,page", "javascript:f()"]
)
def test_an_address_that_could_run_is_dropped(addresses_in, form, address):
    kept = addresses_in(form.format(address))
    assert not [each for each in kept if each.strip().lower().startswith(("data:", "da\t", "java"))]


def test_a_picture_may_be_data_but_a_link_may_not(addresses_in):
    picture = "data:image/png;base64,AAAA"
    assert addresses_in(f'<img src="{picture}"> <a href="{picture}">a</a>') == [picture]
    assert addresses_in('<a href="https://example.com/data:">a</a>') == [
        "https://example.com/data:"
    ]
