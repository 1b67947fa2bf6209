import { onDevice } from "../storage.js";
import { handOver } from "../visit.js";
import { sameSection } from "./sections.js";

export function enableLinks() {
  nameIndexFiles();
  for (const link of document.querySelectorAll("a")) {
    if (link.matches("[hreflang], .embed-source")) carryPlace(link);
    const choose = () => onDevice.remember("language", link.hreflang);
    if (link.hreflang) link.addEventListener("click", choose);
  }
}

/** From disk, a link to a folder would show a listing. */
export function nameIndexFiles() {
  if (location.protocol !== "file:") return;
  for (const link of document.querySelectorAll("a")) {
    if (link.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
  }
}

/**
 * Keeps the reader's place when a link leads to the same page in another form. A new tab gets only
 * what the fragment says.
 * @param {HTMLAnchorElement} link
 */
function carryPlace(link) {
  const anchors = JSON.parse(link.dataset.anchors ?? "null");
  for (const type of ["pointerdown", "click"]) {
    link.addEventListener(type, () => {
      const holdsChoices = location.hash.includes("=");
      link.hash = anchors && !holdsChoices ? sameSection(anchors) : location.hash;
    });
  }
  link.addEventListener("click", () => handOver(link));
}
