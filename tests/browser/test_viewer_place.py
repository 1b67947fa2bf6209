"""What a reader sets stays set, and the viewer stays where the reader is looking."""

import re

import pytest
from playwright.sync_api import expect

from fractal_gallery.core.pieces import Box
from tests.browser.viewing import (
    DESKTOP,
    PHONE,
    Fit,
    darkness,
    link_to,
    pixels,
    point,
    press,
    sentence,
    settle,
)


def tick(page, *names):
    page.locator(".viewer-more summary").click()
    for name in names:
        page.locator(f"[name={name}]").check()
    page.locator(".viewer-more summary").click()


def test_every_setting_outlasts_reload_back_and_the_language_switch(open_page, site_url):
    page = open_page(f"{site_url}sierpinski-carpet/27/#view=0,0,12,12", **DESKTOP)
    press(page, "Explore the recursion")
    page.get_by_role("slider", name="Depth").press("ArrowRight")
    tick(page, "whitespace", "terminal")
    seen = pixels(page)
    page.get_by_role("link", name="한국어").click()
    settings = "#view=0,0,12,12&depth=2&whitespace=shown&shape=terminal"
    expect(page).to_have_url(f"{site_url}ko/sierpinski-carpet/27/{settings}")
    for come_back in (lambda: None, page.go_back, page.reload):
        come_back()
        expect(page.locator("[name=whitespace]")).to_be_checked()
        assert (pixels(page) == seen).all()


def test_the_step_is_in_the_address_while_playing_and_after_a_selection(open_page, site_url):
    page = open_page(f"{site_url}sierpinski-carpet/243/#call=", **DESKTOP)
    page.get_by_label("Steps a second").select_option("30")
    press(page, "Play")
    expect(page).to_have_url(re.compile(r"call=0\.0\.0\.[1-7]"))
    expect(page.locator("[data-action=play]")).to_have_text("Pause")
    press(page, "Pause")
    step = sentence(page).inner_text()
    page.mouse.click(*point(page))
    expect(page).to_have_url(re.compile(r"&cell=.*&call=.*&tab=why$"))
    page.reload()
    expect(sentence(page)).to_contain_text("is blank")
    press(page, "Steps")
    expect(sentence(page)).to_have_text(step)


def test_a_click_leaves_the_figure_under_the_pointer(open_page, site_url):
    wide = {**DESKTOP, "viewport": {"width": 1440, "height": 800}}
    page = open_page(f"{site_url}sierpinski-carpet/27/", **wide)
    x, y = point(page, 0.4, 0.3)
    page.mouse.move(x, y)
    readout = page.locator(".viewer-readout")
    before = readout.inner_text()
    page.mouse.click(x, y)
    expect(page.locator(".viewer-panel")).to_be_visible()
    settle(page)
    expect(readout).to_have_text(before)
    assert sentence(page).inner_text().startswith(before.partition(":")[0])


def test_an_unhurried_double_click_zooms(open_page, site_url):
    page = open_page(f"{site_url}sierpinski-carpet/27/", **DESKTOP)
    page.locator(".viewer-screen").evaluate(
        """(screen) => {
          screen.setPointerCapture = () => {};
          for (const time of [1000, 1350]) for (const type of ["pointerdown", "pointerup"]) {
            const event = new PointerEvent(type, { clientX: 500, clientY: 300, isPrimary: true });
            screen.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: time }));
          }
        }"""
    )
    expect(page.locator(".viewer-minimap")).to_be_visible()


@pytest.mark.parametrize("address", ["koch-snowflake/8/", "cantor-set/12/", "nested-triangles/9/"])
def test_zooming_in_keeps_ink_in_view(open_page, site_url, address):
    page = open_page(site_url + address, **DESKTOP)
    for _ in range(6):
        press(page, "Zoom in")
        assert darkness(page)[30:-30, 30:-30].max() > 0.3


def test_zooming_in_goes_towards_the_selection(open_page, site_url):
    page = open_page(f"{site_url}sierpinski-carpet/729/#view=0,0,729,729&cell=700,20", **DESKTOP)
    for _ in range(5):
        press(page, "Zoom in")
    expect(page).to_have_url(re.compile(r"view=6[89]\d,\d,7[12]\d,\d\d&"))


def test_a_shape_is_outlined_as_a_shape(open_page, site_url):
    box = Box(0, 0, 24, 46)
    page = open_page(f"{site_url}sierpinski-triangle/24/#{link_to(box)}&cell=1,13", **DESKTOP)
    dark = darkness(page)
    fit = Fit(box, 0.577, dark.shape)
    # Inside the top copy's box, along its edges, but outside its triangle.
    assert dark[fit.area(Box(3, 11, 8, 14), 3)].max() == 0
    assert dark[fit.area(Box(3, 19, 4, 20), 3)].max() > 0.2


def test_the_readout_leaves_the_last_row_in_view(open_page, site_url):
    page = open_page(f"{site_url}sierpinski-carpet/27/#cell=26,5", **PHONE)
    dark = darkness(page)[20:, 20:]
    lowest_ink = 20 + (dark.max(axis=1) > 0.3).nonzero()[0].max()
    top = page.locator(".viewer-screen").bounding_box()["y"]
    assert top + lowest_ink <= page.locator(".viewer-readout").bounding_box()["y"]


def test_a_small_frame_shows_its_title_and_the_stack(open_page, site_url):
    frame = {**PHONE, "viewport": {"width": 360, "height": 420}}
    page = open_page(f"{site_url}sierpinski-triangle/24/?embed#call=1.2", **frame)
    expect(page.get_by_role("link", name="Sierpinski triangle, N = 24")).to_be_in_viewport(ratio=1)
    expect(page.locator(".viewer-calls tbody tr").last).to_be_in_viewport(ratio=0.95)


def test_a_single_call_has_no_dead_controls(open_page, site_url):
    page = open_page(f"{site_url}cantor-set/0/#depth=0", **DESKTOP)
    expect(page.get_by_role("slider")).to_have_count(0)
    press(page, "Steps")
    press(page, "Play")
    expect(sentence(page)).to_contain_text("The stack is empty")


def test_a_class_steps_with_a_clicker_and_cannot_see_ahead(open_page, site_url):
    projector = {**DESKTOP, "viewport": {"width": 1920, "height": 1080}}
    page = open_page(f"{site_url}sierpinski-triangle/12/#call=", **projector)
    height = sentence(page).bounding_box()["height"]
    tick(page, "ahead")
    press(page, "Full screen")
    assert sentence(page).bounding_box()["height"] > 1.5 * height
    for key in ("Space", "PageDown", "Space", "PageUp"):
        page.keyboard.press(key)
    expect(sentence(page)).to_have_text("Call 3 of 13 is a base case.")
    dark = darkness(page)[60:, 60:]
    assert dark[: len(dark) // 4].max() > 0.5
    assert dark[len(dark) * 2 // 3 :].max() == 0
    page.mouse.move(*point(page))
    expect(page.locator(".viewer-readout")).to_contain_text(re.compile("Row [56], column 11"))
