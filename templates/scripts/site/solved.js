import strings from "../../strings/site.json" with { type: "json" };
import { create } from "../dom.js";
import { onDevice } from "../storage.js";
import { say } from "../words.js";

/**
 * Whether a pattern is solved, or "costly" if only by a program that is slow or wastes memory.
 * @type {(slug: string) => boolean | "costly"}
 */
export const standingOf = (slug) => onDevice.recall(`solved ${slug}`, false);

/** Marks the patterns whose try page has accepted a program on this device. */
export function markSolved() {
  for (const element of document.querySelectorAll("[data-solved]")) {
    const standing = standingOf(`${element.getAttribute("data-solved")}`);
    element.querySelector(".solved")?.remove();
    if (standing === "costly") {
      element.append(create("b", { className: "solved is-costly" }, say(strings.solved_costly)));
    } else if (standing) element.append(create("b", { className: "solved" }, say(strings.solved)));
  }
}
