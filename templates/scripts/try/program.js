// The learner's program: the editor, with its draft, its links and its menu of other programs.

import strings from "../../strings/try.json" with { type: "json" };
import { create, find } from "../dom.js";
import { copyOnClick } from "../site/copy.js";
import { say } from "../words.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { programFragment, programIn } from "./link.js";

/** @import { Library } from "./libraries.js" */

/**
 * @typedef {object} Programs
 * @property {string} slug
 * @property {string} skeleton
 * @property {Record<string, string>} examples by the fragment that opens each
 */

const MAX_LENGTH = 100_000;

/**
 * @param {HTMLElement} element
 * @param {Programs} programs
 * @param {Library} library
 * @param {(how: "typed" | "opened") => void} onChange
 */
export function mountProgram(element, { slug, skeleton, examples }, library, onChange) {
  const drafts = new Drafts(slug, skeleton, Object.values(examples));
  const menu = find(element, "select", HTMLSelectElement);
  const notice = find(element, ".program-notice", HTMLElement);
  const editor = new Editor(element, library, () => {
    drafts.save(editor.text);
    notice.replaceChildren(drafts.isKept ? "" : say(strings.not_kept));
    onChange("typed");
  });

  /** @type {(text: string, words?: string) => void} */
  function open(text, words = "") {
    editor.text = text;
    const setAside = drafts.replace(editor.text);
    notice.replaceChildren(words);
    if (setAside) {
      const onclick = () => open(setAside);
      const back = create("button", { type: "button", onclick }, say(strings.bring_back));
      notice.append(` ${say(strings.set_aside)} `, back);
    }
    listEarlier();
    onChange("opened");
  }

  function listEarlier() {
    const group = find(menu, ".program-earlier", HTMLOptGroupElement);
    const options = drafts.earlier.map((text, index, all) => {
      const facts = { number: all.length - index, lines: text.trimEnd().split("\n").length };
      return create("option", { value: text }, say(strings.earlier_draft, facts));
    });
    group.replaceChildren(...options);
    group.hidden = !options.length;
  }

  function followLink() {
    const parts = new URLSearchParams(location.hash.slice(1));
    const example = ["solution", "mistake"].find((kind) => parts.has(kind));
    if (!example && !parts.has("program") && !parts.has("bytes")) return;
    const text = example ? examples[`${example}=${parts.get(example)}`] : programIn(parts);
    // The link is taken out of the address, or a reload would undo the edits made since.
    history.replaceState(history.state, "", location.pathname + location.search);
    if (typeof text !== "string") notice.replaceChildren(say(strings.link_damaged));
    else if (text.length > MAX_LENGTH) notice.replaceChildren(say(strings.link_too_long));
    else open(text, example ? "" : say(strings.from_link));
  }

  menu.addEventListener("focus", listEarlier);
  menu.addEventListener("change", () => {
    const { value, parentElement } = menu.selectedOptions[0];
    menu.selectedIndex = 0;
    open(parentElement?.matches(".program-earlier") ? value : (examples[value] ?? skeleton));
  });
  copyOnClick(find(element, ".program-link", HTMLElement), () =>
    String(new URL(`#${programFragment(editor.text)}`, location.href)),
  );
  editor.text = drafts.text;
  listEarlier();
  addEventListener("hashchange", followLink);
  followLink();
  return editor;
}
