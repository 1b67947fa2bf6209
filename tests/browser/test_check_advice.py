"""Where the page's limits stop a program, it suggests `check` only with a link to it."""

import pytest

from tests.browser.trying import result, run
from tests.support import ROOT, served, symlink


@pytest.mark.parametrize("url", ["https://example.org/get", ""])
def test_the_advice_comes_with_its_link_or_not_at_all(small, open_page, url):
    small.write("site.toml", f'format = 1\ntitle = "Small"\ncheck_url = "{url}"\n')
    symlink(small.folder / "node_modules", ROOT / "node_modules")
    small.build()
    with served(small.out) as root:
        page = open_page(f"{root}sierpinski-carpet/try/")
        links = result(page).get_by_role("link", name="Get the check command")
        run(page, "import numpy")
        assert "only Python's standard library" in result(page).inner_text()
        assert ("check command" in result(page).inner_text()) == bool(url)
        assert [link.get_attribute("href") for link in links.all()] == ([url] if url else [])
        run(page, "[][0]")
        assert links.count() == 0
