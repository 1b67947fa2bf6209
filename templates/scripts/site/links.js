import { chooseLanguage } from "../language.js";
import { handOver, parcel } from "../visit.js";
import { landmarksFor, sameSection, scrollLike } from "./reading.js";

export function enableLinks() {
  nameIndexFiles();
  for (const link of document.querySelectorAll("a")) {
    if (link.matches("[hreflang], .embed-source")) carryPlace(link);
    if (link.hreflang) link.addEventListener("click", () => chooseLanguage(link.hreflang));
  }
  // After the other scripts have laid the page out, and the browser has gone to the fragment.
  const resume = () => requestAnimationFrame(() => scrollLike(parcel));
  if (parcel) addEventListener("DOMContentLoaded", resume);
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
  link.addEventListener("click", () => handOver(link, anchors && landmarksFor(anchors)));
}
