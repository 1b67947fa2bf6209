import strings from "../../strings/pattern.json" with { type: "json" };
import { create, find } from "../dom.js";
import { keep } from "../visit.js";
import { say } from "../words.js";

/** A diagram in an explanation turns into the viewer at the same call, and back again. */
export function enableLiveDiagrams() {
  for (const figure of document.querySelectorAll("figure")) {
    if (figure.dataset.live) enableLiveDiagram(figure, new URL(figure.dataset.live, location.href));
  }
}

/** @type {(figure: HTMLElement, address: URL) => void} */
function enableLiveDiagram(figure, address) {
  const isOnDisk = location.protocol === "file:";
  // From disk, a link to a folder would show a listing.
  if (isOnDisk) address.pathname += "index.html";
  const button = create("button", { className: "go-live" }, say(strings.step_through));
  find(figure, "figcaption > a", HTMLElement).after(button);

  /** @param {string} hash where in the viewer to start */
  function goLive(hash) {
    const src = new URL(hash, address).href;
    const { title } = figure.dataset;
    const frame = create("iframe", { className: "live-figure", src, title, allow: "fullscreen" });
    figure.prepend(frame);
    figure.classList.add("is-live");
    button.textContent = say(strings.show_diagram);
    return frame;
  }

  function toggle() {
    if (figure.matches(".is-live")) {
      figure.querySelector("iframe")?.remove();
      figure.classList.remove("is-live");
      button.textContent = say(strings.step_through);
    } else {
      const frame = goLive(address.hash);
      frame.addEventListener("load", () => frame.focus({ preventScroll: true }));
      figure.scrollIntoView({ block: "nearest" });
    }
  }
  button.addEventListener("click", toggle);
  find(figure, ".diagram", SVGElement).addEventListener("click", toggle);

  const left = keep(figure.id, () => {
    const viewer = figure.querySelector("iframe")?.contentWindow;
    // From disk, a page may not look into its frames.
    return viewer && (isOnDisk ? address.hash : viewer.location.hash);
  });
  if (typeof left === "string") goLive(left);
}
