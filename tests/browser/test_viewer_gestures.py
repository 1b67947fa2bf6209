"""Driving the viewer with a mouse, fingers, the keyboard and its buttons."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.viewing import DESKTOP, PHONE, point, press, settle, view_after

CARPET = "sierpinski-carpet/729/"
MIDDLE = "#view=300,300,400,400"


@pytest.fixture
def desktop(open_page, site_url):
    return lambda fragment="": open_page(site_url + CARPET + fragment, **DESKTOP)


@pytest.fixture
def phone(open_page, site_url):
    return lambda fragment="": open_page(site_url + CARPET + fragment, **PHONE)


def swipe(page, *fingers):
    """Moves each finger from one point to another, all at once."""
    browser = page.context.new_cdp_session(page)
    for step in range(9):
        points = [
            {"x": x + (to_x - x) * step / 8, "y": y + (to_y - y) * step / 8}
            for (x, y), (to_x, to_y) in fingers
        ]
        kind = "touchMove" if step else "touchStart"
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def assert_page_scrolls(page):
    page.wait_for_function("scrollY > 0")


def test_buttons_zoom_and_fit(desktop):
    page = desktop()
    closer = view_after(page, lambda: press(page, "Zoom in"))
    closest = view_after(page, lambda: press(page, "Zoom in"))
    assert closest.rows == pytest.approx(closer.rows / 2, abs=2)
    assert view_after(page, lambda: press(page, "Zoom out")) == closer
    assert view_after(page, lambda: press(page, "Show the whole figure")) is None


def test_a_glide_ends_where_a_jump_would(open_page, site_url, desktop):
    pages = [desktop(), open_page(site_url + CARPET, viewport=DESKTOP["viewport"])]
    for page in pages:
        view_after(page, lambda page=page: press(page, "Zoom in"))
    pages[1].wait_for_function(
        "picture => document.querySelector('.viewer canvas').toDataURL() === picture",
        arg=pages[0].locator(".viewer-screen canvas").evaluate("canvas => canvas.toDataURL()"),
    )


def test_the_mouse_drags_the_figure(desktop):
    page = desktop(MIDDLE)
    x, y = point(page)

    def drag():
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 100, y + 100, steps=4)
        page.mouse.up()

    view = view_after(page, drag)
    assert view.top < 290
    assert view.rows == pytest.approx(100, abs=1)
    expect(page.locator(".viewer-panel")).to_be_hidden()


def test_ctrl_and_the_wheel_zoom_about_the_pointer(desktop):
    page = desktop()
    page.mouse.move(*point(page, 0.4, 0.3))
    readout = page.locator(".viewer-readout")
    expect(readout).to_have_text(re.compile(r"Row \d+, column \d+: (\*|blank)"))
    before = readout.inner_text()
    page.keyboard.down("Control")
    assert view_after(page, lambda: page.mouse.wheel(0, -100)).rows < 729
    expect(readout).to_have_text(before)


def test_the_readout_follows_a_pressed_pointer_over_a_figure_that_cannot_move(desktop):
    page = desktop()
    readout = page.locator(".viewer-readout")
    page.mouse.move(*point(page, 0.6, 0.7))
    there = readout.inner_text()
    page.mouse.move(*point(page, 0.4, 0.3))
    expect(readout).not_to_have_text(there)
    page.mouse.down()
    page.mouse.move(*point(page, 0.6, 0.7))
    expect(readout).to_have_text(there)


def test_the_wheel_alone_scrolls_the_page(desktop):
    page = desktop(MIDDLE)
    page.mouse.move(*point(page))
    page.mouse.wheel(0, 100)
    assert_page_scrolls(page)
    assert page.url.endswith(MIDDLE)


def test_the_wheel_zooms_a_focused_figure_until_it_is_whole(desktop):
    page = desktop("#view=50,50,650,650")
    page.locator(".viewer-screen").focus()
    page.mouse.move(*point(page))
    assert view_after(page, lambda: page.mouse.wheel(0, 200)) is None
    assert page.evaluate("scrollY") == 0
    page.mouse.wheel(0, 200)
    assert_page_scrolls(page)


def test_a_double_click_zooms_and_selects_nothing(desktop):
    page = desktop()
    assert view_after(page, lambda: page.mouse.dblclick(*point(page))).rows < 300
    assert "cell" not in page.url


def test_a_click_selects_the_cell_under_it(desktop):
    page = desktop()
    page.mouse.click(*point(page))
    expect(page).to_have_url(re.compile(r"cell=36[345],36[345]$"))


def test_the_minimap_appears_when_zoomed_in_and_steers(desktop):
    expect(desktop().locator(".viewer-minimap")).to_be_hidden()
    page = desktop(MIDDLE)
    corner = {"x": 8, "y": 8}
    view = view_after(page, lambda: page.locator(".viewer-minimap").click(position=corner))
    assert (view.top, view.left) == (0, 0)


def test_keys_zoom_move_and_select(desktop):
    page = desktop()
    page.locator(".viewer-screen").focus()

    def key(name):
        return view_after(page, lambda: page.keyboard.press(name))

    closer = key("+")
    assert key("ArrowDown").top > closer.top
    assert key("-") is None
    key("Enter")
    assert page.url.endswith("cell=364,364")
    key("ArrowLeft")
    assert page.url.endswith("cell=364,363")
    key("Escape")
    assert page.url.endswith(CARPET)
    page.keyboard.press("ArrowDown")
    assert_page_scrolls(page)


def test_going_to_a_cell_makes_it_legible(desktop):
    page = desktop()
    page.get_by_title("More options").click()
    page.get_by_role("spinbutton", name="Row").fill("700")
    page.get_by_role("spinbutton", name="Column").fill("4")
    view = view_after(page, lambda: press(page, "Go"))
    assert view.holds(700, 4)
    assert view.rows < 40
    expect(page.locator(".viewer-readout")).to_have_text("Row 700, column 4: blank")


@pytest.mark.parametrize("allowed", [True, False], ids=["screen", "window"])
def test_full_screen_fills_what_it_may(desktop, allowed):
    page = desktop()
    if not allowed:
        page.evaluate("Object.defineProperty(document, 'fullscreenEnabled', { value: false })")
    viewer = page.locator(".viewer")
    before = viewer.bounding_box()
    press(page, "Full screen")
    page.wait_for_function("allowed => !!document.fullscreenElement === allowed", arg=allowed)
    assert viewer.bounding_box() == {"x": 0, "y": 0, **DESKTOP["viewport"]}
    press(page, "Full screen")
    page.wait_for_function("!document.fullscreenElement")
    assert viewer.bounding_box() == before


def test_an_embedded_viewer_fills_the_window_under_its_title(phone):
    page = phone("?embed")
    assert page.locator(".embed-source").bounding_box()["height"] == 26
    assert page.locator(".viewer").bounding_box() == {"x": 0, "y": 26, "width": 360, "height": 714}


def test_two_fingers_zoom(phone):
    page = phone()
    spread = [
        (point(page, 0.5, 0.5 + way / 20), point(page, 0.5, 0.5 + way / 5)) for way in (-1, 1)
    ]
    assert view_after(page, lambda: swipe(page, *spread)).columns < 300
    assert page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


def test_a_double_tap_zooms(phone):
    page = phone()
    x, y = point(page)
    assert view_after(page, lambda: [page.touchscreen.tap(x, y) for _ in "12"]).columns < 300


def test_a_finger_drags_a_zoomed_figure(phone):
    page = phone(MIDDLE)
    view = view_after(page, lambda: swipe(page, (point(page, 0.8, 0.5), point(page, 0.2, 0.4))))
    assert view.left > 340
    settle(page)
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("fragment", ["", "#view=719,0,729,10"], ids=["whole", "at the bottom"])
def test_a_finger_scrolls_the_page_when_the_figure_has_nowhere_to_go(phone, fragment):
    page = phone(fragment)
    swipe(page, (point(page, 0.5, 0.8), point(page, 0.5, 0.1)))
    assert_page_scrolls(page)
