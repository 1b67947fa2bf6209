// The editor. It is a plain text box until its library arrives, and stays one if that never does.

import { create, find } from "../dom.js";
import { markLines } from "../viewer/explorer/listing.js";
import { indentNewLines } from "./keyboard.js";
import { download, importAll, LibraryError } from "./libraries.js";

/** @import { PrismEditor } from "prism-code-editor" */
/** @import { Place } from "./fix/search.js" */
/** @import { Library } from "./libraries.js" */

export class Editor {
  #box;
  #element;
  /** @type {PrismEditor | null} */
  #rich = null;
  #isTold = true;
  #onEdit;

  /**
   * @param {HTMLElement} element
   * @param {Library} library
   * @param {() => void} onEdit
   */
  constructor(element, library, onEdit) {
    this.#element = element;
    this.#box = find(element, "textarea", HTMLTextAreaElement);
    this.#onEdit = onEdit;
    this.#box.addEventListener("input", onEdit);
    this.#enrich(library).catch((error) => {
      if (!(error instanceof LibraryError)) throw error;
    });
  }

  get text() {
    return this.#box.value;
  }

  set text(value) {
    this.#isTold = false;
    if (this.#rich) this.#rich.setOptions({ value });
    else this.#box.value = value;
    this.#isTold = true;
  }

  /** A copy of each line, highlighted if the editor is. */
  copyLines() {
    if (!this.#rich) return this.text.split("\n").map((line) => new Text(line));
    return this.#lines.map((line) => create("span", {}, ...line.cloneNode(true).childNodes));
  }

  /**
   * @param {{line: number, waiting: number[]} | null} position
   * @param {Place[]} places where a fix has been shown to work
   * @param {number | null} stopped the line that raised an exception
   */
  mark(position, places, stopped) {
    if (!this.#rich) return;
    for (const [index, element] of this.#lines.entries()) {
      const kinds = places.filter(({ line }) => line === index + 1).map(({ kind }) => kind);
      element.toggleAttribute(
        "data-faulty",
        kinds.some((kind) => kind !== "add"),
      );
      element.toggleAttribute("data-before-gap", kinds.includes("add"));
      element.toggleAttribute("data-stopped", index + 1 === stopped);
    }
    const line = places[0]?.line ?? stopped;
    const shown = position ?? (line ? { line, waiting: [] } : null);
    markLines(this.#lines, shown, this.#rich.container);
  }

  /** The first of the library's elements is the text box, laid over the rest. */
  get #lines() {
    return [...(this.#rich?.lines ?? [])].slice(1);
  }

  /** @param {Library} library */
  async #enrich(library) {
    const files = await download(library);
    const modules = await importAll(files);
    /** @type {typeof import("prism-code-editor")} */
    const { createEditor } = modules["dist/index.js"];
    /** @type {typeof import("prism-code-editor/commands")} */
    const commands = modules["dist/extensions/commands/index.js"];
    document.head.prepend(create("style", {}, new TextDecoder().decode(files["dist/layout.css"])));

    // Tab moves the focus, as it does everywhere else. Brackets are not closed automatically.
    const { Enter, "Mod+]": indent, "Mod+[": outdent, "Mod+/": comment } = commands.defaultKeymap;
    const keys = { Enter, "Mod+]": indent, "Mod+[": outdent, "Mod+/": comment };
    const rich = createEditor(
      null,
      { language: "python", tabSize: 4, value: this.text },
      commands.editorCommands(keys, []),
    );
    // The Enter that completes a Korean syllable, or a word on Android, belongs to the input method.
    const spareComposition = (/** @type {KeyboardEvent} */ event) =>
      event.isComposing && event.stopPropagation();
    rich.container.addEventListener("keydown", spareComposition, { capture: true });
    indentNewLines(rich.textarea);
    rich.on("update", () => this.#isTold && this.#onEdit());
    for (const button of this.#element.querySelectorAll("[data-indent]")) {
      const isOutdent = button.getAttribute("data-indent") === "less";
      // The editor keeps the focus, or a phone would hide its keyboard.
      button.addEventListener("pointerdown", (event) => event.preventDefault());
      button.addEventListener("click", () => {
        const [start, end] = rich.getSelection();
        const isLineEmpty = start === end && !rich.lines[rich.activeLine].textContent?.trim();
        if (isLineEmpty && !isOutdent) commands.insertTab(rich, start);
        else commands.indentSelectedLines(rich, isOutdent);
      });
      button.removeAttribute("hidden");
    }
    this.#replaceBox(rich);
  }

  /** @param {PrismEditor} rich */
  #replaceBox(rich) {
    const [old, box] = [this.#box, rich.textarea];
    const hadFocus = document.activeElement === old;
    for (const name of ["id", "autocorrect", "maxlength"]) {
      box.setAttribute(name, old.getAttribute(name) ?? "");
    }
    old.replaceWith(rich.container);
    box.setSelectionRange(old.selectionStart, old.selectionEnd);
    if (hadFocus) box.focus();
    [this.#box, this.#rich] = [box, rich];
  }
}
