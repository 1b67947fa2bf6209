export function enableFolds() {
  addEventListener("hashchange", openTarget);
  openTarget();
  // Beside the editor, hints have little room, and scroll within it.
  for (const hint of document.querySelectorAll(".hints > details")) {
    hint.addEventListener("toggle", () => {
      if (hint.hasAttribute("open")) hint.scrollIntoView({ block: "nearest" });
    });
  }
}

/** Opens the fold that the address points into. A fold that needs a script is opened by it. */
function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  target?.closest("details:not(.needs-js)")?.setAttribute("open", "");
}
