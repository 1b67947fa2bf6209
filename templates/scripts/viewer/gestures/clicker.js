/** @import { Explorer } from "../explorer/explorer.js" */

/** @type {Partial<Record<string, number>>} */
const MOVES = { " ": 1, PageDown: 1, PageUp: -1 };

/**
 * Space and the page keys step, since a presenter's clicker sends them. At either end of the steps
 * they go back to scrolling the page.
 * @param {HTMLElement} element the viewer
 * @param {Explorer} explorer
 */
export function enableClicker(element, explorer) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const move = MOVES[key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || !isMeantFor(element, target)) return;
    // Space presses a control, unless that is the tab which has just opened Steps.
    if (key === " " && target.matches(":is(button, input, select, summary):not([data-mode=steps])"))
      return;
    // In full screen there is no page to scroll, so the keys lead back to Steps from another tab.
    const isElsewhere = explorer.mode && explorer.mode !== "steps";
    if (isElsewhere && element.matches(".is-full")) {
      explorer.cell = null;
      explorer.show("steps");
    }
    if (explorer.advance(event.shiftKey ? -move : move)) event.preventDefault();
  });
}

/** @type {(element: HTMLElement, focused: Element) => boolean} */
function isMeantFor(element, focused) {
  const { top, bottom } = element.getBoundingClientRect();
  const isInSight = top < innerHeight / 2 && bottom > innerHeight / 2;
  return element.contains(focused) || (focused === document.body && isInSight);
}
