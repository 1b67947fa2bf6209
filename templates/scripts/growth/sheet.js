// The sheet of all a pattern's sizes. Each picture is drawn when it is about to be seen.

import { find } from "../dom.js";
import { darkScheme } from "../preferences.js";
import { Painter } from "../viewer/draw/painter.js";
import { framed } from "./framing.js";

/** @import { GetFamily } from "../families.js" */
/** @import { Family } from "../figure/family.js" */

// Drawing pauses this often, so that the page can go on scrolling.
const BATCH_MS = 24;

/** @param {Element} item */
const fromMiddle = (item) => Math.abs(item.getBoundingClientRect().top - innerHeight / 2);

/** @type {(sheet: HTMLElement, getFamily: GetFamily) => void} */
export function enableSheet(sheet, getFamily) {
  /** @type {(canvas: HTMLCanvasElement, family: Family) => void} */
  function draw(canvas, family) {
    const [figure, cover] = [canvas.dataset.size, sheet.dataset.cover].map((n) =>
      family.figure(Number(n)),
    );
    const screen = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
    new Painter(canvas).paintLayers([framed(figure, screen, cover)], devicePixelRatio);
    canvas.classList.add("is-drawn");
  }

  const observer = new IntersectionObserver(
    async (entries) => {
      const seen = entries.filter((entry) => entry.isIntersecting).map(({ target }) => target);
      // If this fails, each size is still a link, and the next scroll tries again.
      const family = seen.length > 0 && (await getFamily().catch(() => null));
      if (!family) return;
      for (const item of seen) observer.unobserve(item);
      let pauseAt = performance.now() + BATCH_MS;
      for (const item of seen.sort((a, b) => fromMiddle(a) - fromMiddle(b))) {
        draw(find(item, "canvas", HTMLCanvasElement), family);
        if (performance.now() < pauseAt) continue;
        await new Promise((resolve) => setTimeout(resolve));
        pauseAt = performance.now() + BATCH_MS;
      }
    },
    { rootMargin: "200px" },
  );
  const watch = () => {
    for (const item of sheet.children) observer.observe(item);
  };
  watch();
  darkScheme.addEventListener("change", watch);
}
