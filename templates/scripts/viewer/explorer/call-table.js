import { create } from "../../dom.js";
import { colourOf } from "../draw/outlines.js";
import { TOKENS } from "../draw/palette.js";

/** @import { Camera } from "../camera.js" */
/** @import { Listed } from "./tree.js" */

/**
 * Lists calls as table rows. A label is a button that shows its call on the figure.
 * @param {HTMLTableSectionElement} body
 * @param {Listed[]} calls
 * @param {Camera} camera
 */
export function listCalls(body, calls, camera) {
  const rows = calls.map((call) => {
    const { box, label, facts } = call;
    const number = create(
      "span",
      { className: "viewer-number" },
      `${call.badge ?? call.number ?? "•"}`,
    );
    number.style.background = `var(--${TOKENS[colourOf(call)]})`;
    const onclick = () => box && camera.glideTo(box);
    const button = create("button", { type: "button", onclick, disabled: !box }, number, label);
    return create(
      "tr",
      {},
      ...[button, ...facts.map(String)].map((cell) => create("td", {}, cell)),
    );
  });
  body.replaceChildren(...rows);
}
