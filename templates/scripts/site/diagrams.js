import strings from "../../strings/pattern.json" with { type: "json" };
import { create, find } from "../dom.js";
import { say } from "../words.js";

/** A diagram in an explanation turns into the viewer at the same call, and back again. */
export function enableLiveDiagrams() {
  for (const figure of document.querySelectorAll("figure")) {
    const { live, title } = figure.dataset;
    if (!live) continue;
    const button = create("button", { className: "go-live" }, say(strings.step_through));
    find(figure, "figcaption > a", HTMLElement).after(button);
    const toggle = () => {
      const isLive = figure.classList.toggle("is-live");
      button.textContent = say(isLive ? strings.show_diagram : strings.step_through);
      if (!isLive) return figure.querySelector("iframe")?.remove();
      // From disk, a link to a folder would show a listing.
      const src = location.protocol === "file:" ? live.replace("/?", "/index.html?") : live;
      const frame = create("iframe", { className: "live-figure", src, title, allow: "fullscreen" });
      frame.addEventListener("load", () => frame.focus({ preventScroll: true }));
      figure.prepend(frame);
      figure.scrollIntoView({ block: "nearest" });
    };
    button.addEventListener("click", toggle);
    find(figure, ".diagram", SVGElement).addEventListener("click", toggle);
  }
}
