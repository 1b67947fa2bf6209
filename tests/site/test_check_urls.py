"""A try page names `check` only with a link to a copy that knows its pattern."""

import re
import shutil

import pytest

from fractal_gallery.site.pages import check_urls
from tests.support import SOURCE

ADDRESS = "https://github.com/Maker/stars"
SLUG = "star-of-stars"


@pytest.fixture
def came_from(monkeypatch):
    return lambda address: monkeypatch.setattr(check_urls, "generator_address", lambda: address)


def links_on(small, slug):
    page = small.page(f"{slug}/try")
    links = set(re.findall(r'href="([^"]*)">Get the check command', page))
    assert ("fractal-gallery check" in page) == bool(links)
    assert "#check" in page
    return links


@pytest.fixture
def added(small):
    return shutil.copytree(SOURCE / "patterns" / SLUG, small.source / "patterns" / SLUG)


def set_check_url(small, value):
    small.write("site.toml", f'format = 1\ntitle = "Small"\ncheck_url = "{value}"\n')


def test_the_generator_is_offered_only_for_a_pattern_that_it_judges_alike(small, added, came_from):
    came_from(ADDRESS)
    settings = (added / "pattern.toml").read_bytes()
    (added / "pattern.toml").write_bytes(b"\xef\xbb\xbf# Mine\r\n" + settings)
    small.build()
    assert links_on(small, SLUG) == {ADDRESS}
    assert links_on(small, "sierpinski-carpet") == set()  # a bundled name, with a rule of its own
    (added / "pattern.toml").write_bytes(settings.replace(b"to = 5", b"to = 4"))
    small.build()
    assert links_on(small, SLUG) == set()


@pytest.mark.parametrize("address", [None, "https://git.example.org/stars.git"])
def test_an_unknown_host_is_not_published(small, added, came_from, address):
    came_from(address)
    small.build()
    assert links_on(small, SLUG) == set()


def test_the_setting_decides_for_every_pattern(small, added, came_from):
    came_from(ADDRESS)
    set_check_url(small, "https://example.org/?a&b#<install>")
    small.build()
    assert links_on(small, "sierpinski-carpet") == {"https://example.org/?a&amp;b#&lt;install&gt;"}
    set_check_url(small, "")
    small.build()
    assert links_on(small, SLUG) == set()
    set_check_url(small, "javascript:alert(1)")
    assert "site.toml: check_url: Found" in small.errors()
