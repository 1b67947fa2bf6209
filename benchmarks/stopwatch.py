"""The work of a page's main thread, which other processes do not inflate as they do the clock."""

from playwright.sync_api import Page

NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Holds the page's animation frames back until `advance` is called, so that one lap is one frame.
# The stopwatch's own request for a frame, which follows `advance`, goes through.
FRAMES_BY_HAND = """() => {
  const [real, waiting] = [requestAnimationFrame, new Map()];
  let [now, count, letsThrough] = [0, 0, false];
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) =>
    letsThrough ? real(callback) : (waiting.set(++count, callback), count);
  window.isMoving = () => waiting.size > 0;
  window.advance = (milliseconds) => {
    const due = [...waiting.values()];
    waiting.clear();
    now += milliseconds;
    for (const callback of due) callback(now);
    letsThrough = true;
    queueMicrotask(() => { letsThrough = false; });
  };
}"""
ADVANCE = "advance(1000 / 60);"


class Stopwatch:
    def __init__(self, page: Page) -> None:
        self._chromium = page.context.new_cdp_session(page)
        self._chromium.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._before = 0.0
        self.restart()

    def restart(self) -> None:
        metrics = self._chromium.send("Performance.getMetrics")["metrics"]
        self._before = next(1000 * m["value"] for m in metrics if m["name"] == "TaskDuration")

    def lap(self, script: str = "") -> float:
        """Runs a script, waits for a frame, and gives the milliseconds since the last lap."""
        # Not page.evaluate, whose own scripts would be counted.
        expression = script + NEXT_FRAME
        self._chromium.send("Runtime.evaluate", {"expression": expression, "awaitPromise": True})
        earlier = self._before
        self.restart()
        return self._before - earlier
