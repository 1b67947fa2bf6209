// A phone's keyboard: the room that it leaves, and the new lines that it makes.

// With less height than this in sight, the editor takes all of it.
const TIGHT_PIXELS = 520;
const INDENT = "    ";

/**
 * Marks the area with `is-typing` while the editor has the focus and little of the page is in sight.
 * A keyboard covers the page without resizing it, so styles cannot tell.
 * @param {HTMLElement} area
 */
export function makeRoomForTyping(area) {
  const seen = window.visualViewport;
  if (!seen) return;
  const update = () => {
    const isEditing = document.activeElement?.matches(".program textarea") ?? false;
    area.classList.toggle("is-typing", isEditing && seen.height * seen.scale < TIGHT_PIXELS);
    area.style.setProperty("--seen-top", `${seen.offsetTop}px`);
    area.style.setProperty("--seen-height", `${seen.height}px`);
  };
  for (const type of ["resize", "scroll"]) seen.addEventListener(type, update);
  for (const type of ["focusin", "focusout"]) area.addEventListener(type, update);
  // If a button took the focus, it would move away in the middle of being pressed.
  area.addEventListener("mousedown", (event) => {
    const isButton = event.target instanceof Element && event.target.closest("button");
    if (isButton && area.matches(".is-typing")) event.preventDefault();
  });
}

/** Puts the keyboard away, if it is in the way. */
export function stopTyping() {
  const box = document.querySelector(".is-typing .program textarea");
  if (box instanceof HTMLElement) box.blur();
}

/**
 * Indents a line that the keyboard has begun by itself. Android is still composing the last word
 * when Enter is pressed, so that key must be left to it.
 * @param {HTMLTextAreaElement} box
 */
export function indentNewLines(box) {
  box.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent)) return;
    const isTyped = /^insert(Composition)?Text$/.test(event.inputType);
    if (!isTyped && event.inputType !== "insertLineBreak") return;
    const lines = box.value.slice(0, box.selectionStart).split("\n");
    if (lines.length < 2 || lines.at(-1) !== "") return;
    const above = lines[lines.length - 2];
    const indentation = above.slice(0, above.search(/\S|$/)) + (/:\s*$/.test(above) ? INDENT : "");
    if (!indentation) return;
    // Unlike the editor's own commands, this ends the composition, so the word is not overwritten.
    box.setRangeText(indentation, box.selectionStart, box.selectionStart, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
