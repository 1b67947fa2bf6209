// The sheet of all a pattern's sizes. Each picture is drawn when it is about to be seen.

import { create, find } from "../dom.js";
import { loadPool } from "../pool.js";
import { darkScheme } from "../preferences.js";
import { contextOf } from "../viewer/draw/canvas.js";
import { Painter } from "../viewer/draw/painter.js";
import { framed } from "./framing.js";

/** @import { Pool } from "../pool.js" */

// A picture is drawn this many times too large and then halved, or fine lines would show moiré.
const OVERSIZE = 2;

/** @param {HTMLElement} sheet */
export function enableSheet(sheet) {
  const scratch = create("canvas", { hidden: true });
  sheet.after(scratch);
  const painter = new Painter(scratch);

  /** @type {(canvas: HTMLCanvasElement, pool: Pool) => void} */
  function draw(canvas, pool) {
    const [figure, cover] = [canvas.dataset.size, sheet.dataset.cover].map((n) =>
      pool.figure(Number(n)),
    );
    const screen = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
    const density = Math.max(2, devicePixelRatio);
    painter.paintLayers([framed(figure, screen, cover)], density * OVERSIZE);
    canvas.width = scratch.width / OVERSIZE;
    canvas.height = scratch.height / OVERSIZE;
    contextOf(canvas).drawImage(scratch, 0, 0, canvas.width, canvas.height);
    canvas.classList.add("is-drawn");
  }

  const observer = new IntersectionObserver(
    async (entries) => {
      const seen = entries.filter((entry) => entry.isIntersecting).map(({ target }) => target);
      // If this fails, each size is still a link, and the next scroll tries again.
      const pool = seen.length > 0 && (await loadPool(sheet.dataset.pool ?? "").catch(() => null));
      if (!pool) return;
      for (const item of seen) {
        observer.unobserve(item);
        // One at a time, so that scrolling stays smooth.
        await new Promise((resolve) => setTimeout(resolve));
        draw(find(item, "canvas", HTMLCanvasElement), pool);
      }
    },
    { rootMargin: "200px" },
  );
  const watch = () => {
    for (const item of sheet.children) observer.observe(item);
  };
  watch();
  darkScheme.addEventListener("change", () => {
    painter.refreshColours();
    watch();
  });
}
