"""A gallery that copied its pages' templates from a release still builds, and its pages work."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.viewing import PHONE
from tests.support import served

RELEASED = Path(__file__).parents[1] / "compatibility/fixtures/templates-901bf83"


def test_copied_templates_still_work(small, open_page):
    for template in RELEASED.iterdir():
        small.write(f"../templates/{template.name}", template.read_text(encoding="utf-8"))
    small.write_pattern("explanation.en.md", "![[sierpinski-carpet/9#split=4]]")
    small.build()
    with served(small.out) as root:
        page = open_page(root, **PHONE)
        page.get_by_role("searchbox").fill("2447")
        expect(page.locator(".results strong")).to_have_text(["Carpet"])
        page.get_by_role("searchbox").clear()
        page.locator(".wall a").first.click()
        expect(page.locator("#explanation .diagram")).to_be_visible()
        # That page has no script for it, so the button would do nothing.
        expect(page.get_by_role("button", name="Step through it")).to_have_count(0)

        page.goto(f"{root}sierpinski-carpet/9/#share")
        with page.expect_download():
            page.get_by_role("button", name="Save picture").click()
        page.get_by_text("Bytes and SHA-256").click()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
