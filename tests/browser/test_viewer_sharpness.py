"""When the viewer draws with fewer pixels, on a clock that the test moves."""

import pytest

from tests.browser.viewing import with_modules

# A script is a list of moves: [ms since the last, ms that drawing takes]. Then the view rests.
PLAY = """async ({ script, full, side }) => {
  const { Sharpness } = await import("/modules/viewer/draw/sharpness.js");
  let [now, cost, frames] = [0, 0, ""];
  const screen = { width: side, height: side };
  const timers = new Map();
  let timersSet = 0;
  performance.now = () => now;
  const real = { setTimeout, clearTimeout };
  window.setTimeout = (run, ms) => (timers.set(++timersSet, [now + ms, run]), timersSet);
  window.clearTimeout = (id) => timers.delete(id);
  const wait = (ms) => {
    now += ms;
    for (const [id, [due, run]] of timers) if (due <= now && timers.delete(id)) run();
  };
  const draw = (hasMoved) => sharpness.draw(screen, hasMoved, full, (density) => {
    now += cost;
    frames += density === full ? "#" : density < full ? "." : "!";
  });
  const sharpness = new Sharpness(() => draw(false));
  draw(false);
  for (const [pause, taken] of script) {
    wait(pause);
    cost = taken;
    draw(true);
  }
  wait(1000);
  Object.assign(window, real);
  return frames.slice(1);
}"""
QUICK, SLOW, LATER_QUICK, LATER_SLOW = [16, 2], [16, 30], [500, 2], [500, 30]


@pytest.mark.parametrize(
    ("script", "side", "frames"),
    [
        pytest.param([QUICK] * 4, 500, "####", id="a quick device"),
        pytest.param([SLOW] * 12, 500, "##..........#", id="a slow one, sharp only at rest"),
        pytest.param([SLOW, QUICK] * 3, 500, "######", id="slow frames now and then"),
        pytest.param([LATER_SLOW] * 4, 500, "####", id="single jumps"),
        pytest.param([SLOW, SLOW, LATER_SLOW, SLOW], 500, "###.#", id="known to be slow"),
        pytest.param([SLOW, SLOW, LATER_QUICK, QUICK], 500, "####", id="quick again"),
        pytest.param([SLOW] * 4, 200, "####", id="a canvas with few pixels already"),
    ],
)
def test_which_frames_are_sharp(open_page, site_url, script, side, frames):
    page = with_modules(open_page(site_url))
    assert page.evaluate(PLAY, {"script": script, "full": 3, "side": side}) == frames
