import strings from "../../strings/site.json" with { type: "json" };
import { create } from "../dom.js";
import { onDevice } from "../storage.js";
import { say } from "../words.js";

/** Marks the patterns whose try page has accepted a program on this device. */
export function markSolved() {
  for (const element of document.querySelectorAll("[data-solved]")) {
    const isSolved = onDevice.recall(`solved ${element.getAttribute("data-solved")}`, false);
    element.querySelector(".solved")?.remove();
    if (isSolved) element.append(create("b", { className: "solved" }, say(strings.solved)));
  }
}
