import { keep } from "../visit.js";

export function enableFolds() {
  addEventListener("hashchange", openTarget);
  openTarget();
  // By then, the script that a fold needs is waiting for it to open.
  addEventListener("DOMContentLoaded", keepFolds);
  // Beside the editor, hints have little room, and scroll within it.
  for (const hint of document.querySelectorAll(".hints > details")) {
    const reveal = () => hint.hasAttribute("open") && hint.scrollIntoView({ block: "nearest" });
    // Only one that the reader opens: one that is restored must not move the page.
    hint.querySelector("summary")?.addEventListener("click", () => {
      hint.addEventListener("toggle", reveal, { once: true });
    });
  }
}

/** Opens the fold that the address points into. A fold that needs a script is opened by it. */
function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  target?.closest("details:not(.needs-js)")?.setAttribute("open", "");
}

function keepFolds() {
  for (const [section, folds] of foldsBySection()) {
    const wereOpen = keep(`folds ${section}`, () => folds.map((fold) => fold.open));
    // If a translation has other folds, there is no telling which is which.
    if (wereOpen?.length !== folds.length) continue;
    for (const [index, fold] of folds.entries()) fold.open = wereOpen[index];
  }
}

function foldsBySection() {
  /** @type {Map<string, HTMLDetailsElement[]>} */
  const sections = new Map();
  for (const fold of document.querySelectorAll("details")) {
    if (fold.matches("[data-popup], .viewer-more")) continue;
    const id = fold.closest("section[id]")?.id ?? "";
    sections.set(id, [...(sections.get(id) ?? []), fold]);
  }
  return sections;
}
