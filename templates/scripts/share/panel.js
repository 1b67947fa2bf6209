// A size's share panel: what the viewer shows, in each form that a note can take.

import strings from "../../strings/share.json" with { type: "json" };
import { offer } from "../data.js";
import { grouped, say } from "../words.js";
import { inHtml, inMarkdown, mountForms, publicAddress, tag } from "./forms.js";

/** @import { Box } from "../figure/box.js" */
/** @import { Figure } from "../figure/figure.js" */
/** @import { Form } from "./forms.js" */
/** @import { Viewer } from "../viewer/viewer.js" */

const MAX_BLOCK_CELLS = 100_000;

/**
 * @param {HTMLElement} panel
 * @param {Viewer} viewer
 * @param {Record<"title" | "name" | "source" | "picture" | "animation", string>} page
 */
function mountShare(panel, viewer, page) {
  const { figure } = viewer;
  const [address, picture] = [publicAddress(), publicAddress(page.picture)];
  const fragment = () => (viewer.fragment() ? `#${viewer.fragment()}` : "");
  const refresh = mountForms(panel, {
    forms: {
      link: () => address,
      view: () => address + fragment(),
      markdown: () => inMarkdown(page.title, picture, address + fragment()),
      gallery: () => `![[${page.source}${fragment()}]]`,
      animation: () => inMarkdown(page.name, publicAddress(page.animation), `${address}#call=`),
      html: () => inHtml(page.title, picture, address + fragment()),
      iframe: () => {
        const src = `${address}?embed${fragment()}`;
        const style = "width: 100%; height: 480px; border: 0";
        return `${tag("iframe", { src, title: page.title, style, allow: "fullscreen" })}</iframe>`;
      },
      figure: () => asBlock(figure, figure.box),
      region: () => asBlock(figure, viewer.visibleBox()),
    },
    png: () =>
      new Promise((resolve, reject) =>
        viewer.picture().toBlob((png) => (png ? resolve(png) : reject())),
      ),
  });
  addEventListener("viewchange", refresh, { capture: true });
  refresh();
}

offer(mountShare);

/** @type {(figure: Figure, box: Box) => Form} */
function asBlock(figure, box) {
  const [rows, columns] = [box.bottom - box.top, box.right - box.left];
  if (rows * columns > MAX_BLOCK_CELLS) {
    return { preview: say(strings.too_large, { limit: grouped(MAX_BLOCK_CELLS) }), text: null };
  }
  return { preview: say(strings.block, { rows, columns }), text: () => fenced(figure, box) };
}

/**
 * The cells in a fence that no run of backticks among them can close.
 * @param {Figure} figure
 * @param {Box} box
 */
function fenced(figure, box) {
  const cells = new TextDecoder().decode(figure.paint(box));
  const width = box.right - box.left;
  let text = "";
  for (let start = 0; start < cells.length; start += width) {
    let end = start + width;
    while (!figure.padded && end > start && cells[end - 1] === "\0") end--;
    text += `${cells.slice(start, end).split("\0").join(figure.background)}\n`;
  }
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}${fence}\n`;
}
