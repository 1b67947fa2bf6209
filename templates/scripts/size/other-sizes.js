// Going from one size to another, with the viewer set as it was.

import { find } from "../dom.js";
import { formatPlace } from "../viewer/fragment.js";

/** @import { GetFamily } from "../families.js" */
/** @import { Solution } from "../viewer/explorer/pieces.js" */
/** @import { Viewer } from "../viewer/viewer.js" */

/**
 * Each link to another size carries the depth, the tab and the options. The view, the cell and the
 * step are left behind, since they belong to this size.
 * @param {Viewer} viewer
 */
export function carrySettings(viewer) {
  let carried = "";
  /** @param {number} deepest */
  const fragmentFor = (deepest) => {
    const { depth, ...place } = viewer.place;
    const within = depth === null ? null : Math.min(depth, deepest);
    return formatPlace({ ...place, view: null, cell: null, call: null, depth: within });
  };
  const update = () => {
    if (carried === fragmentFor(Infinity)) return;
    carried = fragmentFor(Infinity);
    for (const link of document.querySelectorAll("a")) {
      if (link.dataset.depth) link.hash = fragmentFor(Number(link.dataset.depth));
    }
  };
  addEventListener("viewchange", update, { capture: true });
  update();
}

/**
 * Opening another page would end full screen. So in full screen the viewer itself shows the other
 * size, and that size's page is opened once full screen ends.
 * @param {HTMLElement} element the viewer
 * @param {Viewer} viewer
 * @param {GetFamily} getFamily
 * @param {{n: number, name: string}} page
 * @param {Solution | null} solution
 */
export function changeSizeInFullScreen(element, viewer, getFamily, page, solution) {
  const control = find(document, ".viewer-sizes", HTMLElement);
  find(element, "[data-action=zoom-out]", HTMLElement).before(control);
  const links = [...document.querySelectorAll(".stepper .sizes a")];
  const sizes = links.map((link) => Number(link.textContent));
  const buttons = [...control.querySelectorAll("button")];
  let at = sizes.indexOf(page.n);

  /** @param {number} step */
  async function move(step) {
    // If the family cannot be loaded, the size stays, and the next press tries again.
    const family = await getFamily().catch(() => null);
    if (!family || !links[at + step] || !element.matches(".is-full")) return;
    at += step;
    viewer.explore(family.figure(sizes[at]), `${page.name}, N = ${sizes[at]}`, solution);
    refresh();
  }
  const refresh = () => {
    find(control, "span", HTMLElement).textContent = `N = ${sizes[at]}`;
    for (const button of buttons) button.ariaDisabled = `${!links[at + Number(button.value)]}`;
  };
  for (const button of buttons) button.addEventListener("click", () => move(Number(button.value)));
  refresh();

  element.addEventListener("fullscreenend", () => {
    if (sizes[at] === page.n) return;
    const url = new URL(links[at].getAttribute("href") ?? "", location.href);
    location.replace(Object.assign(url, { search: location.search, hash: viewer.fragment() }));
  });
}
