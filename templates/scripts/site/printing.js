import { find } from "../dom.js";

/** One button prints the problem alone. The browser's own Print still gives the whole page. */
export function enablePrinting() {
  const { classList } = document.documentElement;
  const restore = () => classList.remove("problem-only");
  find(document, ".print-problem", HTMLElement).addEventListener("click", () => {
    classList.add("problem-only");
    print();
  });
  // Not `afterprint`, which phones fire before they have laid the pages out.
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, restore, { passive: true });
  }
}
