from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import CARPET_RULE, add_remote, previewing

SOON = {"timeout": 20_000}


@pytest.fixture
def preview(small):
    add_remote(small.folder)
    with previewing(small.folder) as url:
        yield url


def test_the_preview_is_on_loopback_under_the_real_sub_path(small, preview, open_page):
    origin = preview.removesuffix("repo/")
    assert origin.startswith("http://127.0.0.1:")
    page = open_page(origin, expect=["404"])
    assert page.url == preview
    assert page.goto(preview + "sierpinski-carpet/9").url == preview + "sierpinski-carpet/9/"
    assert page.request.get(preview + "sierpinski-carpet/3.txt").text() == "***\n* *\n***\n"
    assert page.goto(preview + "sierpinski-carpet/10/").status == 404
    expect(page.get_by_role("link", name="N = 9")).to_be_visible()
    assert not small.out.exists()


def test_the_preview_gives_nothing_but_the_site_and_only_to_this_machine(preview):
    def status(path, host="localhost"):
        connection = HTTPConnection(urlsplit(preview).netloc)
        connection.request("GET", path, headers={"Host": host})
        with connection.getresponse() as response:
            return response.status

    assert status("/repo/../site_src/site.toml") == 404
    assert status("/repo/", host="elsewhere.example") == 403


def test_a_page_reloads_on_a_change_to_content_a_rule_or_a_template(small, preview, open_page):
    # A new rule renames the script of pieces, which the page that it replaces may yet ask for.
    body = open_page(preview + "sierpinski-carpet/", expect=["404"]).locator("body")
    small.write_pattern("problem.en.md", "New words ![[2447/3]]")
    expect(body).to_contain_text("New words", **SOON)
    small.write_pattern("rule.py", CARPET_RULE.replace('"*"', '"@"'))
    expect(body).to_contain_text("@ @", **SOON)
    for footer in ("Our club", "Our class"):
        small.write("../templates/partials/footer.html", footer)
        expect(body).to_contain_text(footer, **SOON)


def test_a_page_left_open_follows_a_restart(small, open_page):
    with previewing(small.folder) as url:
        body = open_page(url + "sierpinski-carpet/", expect=["ERR_"]).locator("body")
    small.write_pattern("problem.en.md", "New words")
    with previewing(small.folder, port=urlsplit(url).port):
        expect(body).to_contain_text("New words", **SOON)


def test_warnings_show_in_the_page_until_they_are_mended(small, preview, open_page):
    page = open_page(preview)
    path = small.write("notes/a.md", "[[<b>gone]] [[lost]]")
    page.get_by_text("2 warnings").click(**SOON)
    expect(page.get_by_text('a.md:1: Dead link "<b>gone"')).to_be_visible()
    path.unlink()
    expect(page.get_by_label("Warnings")).to_have_count(0, **SOON)


@pytest.mark.parametrize(
    ("name", "broken", "message"),
    [
        (
            "patterns/sierpinski-carpet/explanation.en.md",
            "[[2447/4]]",
            "md:1: sierpinski-carpet has no size 4",
        ),
        ("../templates/partials/share.html", "<a href='<gone>/'>a</a>", "Dead link"),
    ],
)
def test_an_error_shows_in_the_browser_until_it_is_mended(
    small, preview, open_page, name, broken, message
):
    body = open_page(preview, expect=["500"]).locator("body")
    path = small.write(name, broken)
    expect(body).to_contain_text(message, **SOON)
    path.unlink()
    expect(body).to_contain_text("Carpet", **SOON)
