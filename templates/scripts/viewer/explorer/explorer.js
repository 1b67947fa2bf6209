import strings from "../../../strings/viewer.json" with { type: "json" };
import { find } from "../../dom.js";
import { cellBox, holds } from "../../figure/box.js";
import { say } from "../../words.js";
import { spotlight } from "../draw/outlines.js";
import { listCalls } from "./call-table.js";
import { DepthPane } from "./depth.js";
import { Listing } from "./listing.js";
import { Stepper } from "./stepper.js";

/** @import { Figure } from "../../figure/figure.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Sheet } from "../draw/canvas.js" */
/** @import { Cell } from "../fragment.js" */
/** @import { Account, CallTree } from "./tree.js" */

const NEED_CALLS = ["depth", "steps", "why"];

/**
 * The selected cell, and the panel with its ways of looking at the recursion. A mode is a tab of
 * the panel, and a page may add tabs of its own.
 * Without calls there is nothing to explore, but cells can still be selected.
 */
export class Explorer {
  /** @type {Cell | null} */
  cell = null;
  /** @type {string | null} */
  mode = null;
  /**
   * The mode to go back to, on a page whose panel never closes.
   * @type {string | null}
   */
  home = null;
  /** @type {Account | null} */
  account = null;
  /** @type {CallTree | null} */
  #tree = null;
  #listing = new Listing();
  #camera;
  #depth;
  #element;
  #list;
  #onChange;
  #panel;
  #stepper;
  #toggle;

  /**
   * @param {HTMLElement} element the viewer
   * @param {Figure} figure
   * @param {Camera} camera
   * @param {() => void} onChange
   */
  constructor(element, figure, camera, onChange) {
    this.#camera = camera;
    this.#element = element;
    this.#onChange = onChange;
    this.#panel = find(element, ".viewer-panel", HTMLElement);
    const update = () => this.#update();
    const depth = element.querySelector("div[data-pane=depth]");
    this.#depth = depth && new DepthPane(depth, figure, camera, update);
    this.#stepper = new Stepper(find(element, "[data-pane=steps]", HTMLElement), camera, update);
    this.#list = find(element, ".viewer-calls", HTMLElement);
    this.#list.before(this.#listing.element);
    new ResizeObserver(() => this.#scrollList()).observe(this.#list);

    this.#toggle = /** @type {HTMLElement | null} */ (element.querySelector(".viewer-explore"));
    this.#toggle?.addEventListener("click", () => {
      if (this.mode) return this.close();
      this.show("depth");
      element.scrollIntoView({ block: "nearest" });
    });
    for (const tab of this.#panel.querySelectorAll("[data-mode]")) {
      tab.addEventListener("click", () => this.show(tab.getAttribute("data-mode")));
    }
    element.querySelector("[data-action=close]")?.addEventListener("click", () => this.close());
  }

  /** The step that is shown, if one is. */
  get step() {
    return this.mode === "steps" ? this.#stepper.step : null;
  }

  get stepIndex() {
    return this.#stepper.index;
  }

  /** The cells that the reader is looking at, if any. */
  get subject() {
    return this.step?.call.box ?? (this.cell && cellBox(this.cell.row, this.cell.column));
  }

  /** What an address needs. The tabs that are not showing count only once they have been used. */
  get place() {
    const { cell, mode } = this;
    const hasStep = mode === "steps" || (mode && this.#stepper.hasMoved);
    const hasDepth = mode === "depth" || (mode && this.#depth?.hasMoved);
    const step = hasStep ? this.#stepper.step : null;
    const depth = hasDepth ? (this.#depth?.depth ?? null) : null;
    return { cell, call: step?.path ?? null, isReturn: step?.kind === "return", depth, tab: mode };
  }

  /**
   * @param {CallTree | null} tree
   * @param {number} index the step to start from
   */
  load(tree, index = 0) {
    this.#tree = tree;
    this.#listing.load(tree?.code ?? []);
    this.#stepper.load(tree, index);
    this.#toggle?.toggleAttribute("hidden", !tree);
    for (const mode of NEED_CALLS) {
      this.#panel.querySelector(`[data-mode=${mode}]`)?.toggleAttribute("disabled", !tree);
    }
    this.show(this.mode);
  }

  /**
   * Takes another figure's own calls.
   * @param {Figure} figure
   * @param {CallTree | null} tree
   */
  loadFigure(figure, tree) {
    this.#depth?.load(figure);
    this.load(tree);
  }

  /**
   * @param {Cell | null} cell
   * @param {string | null} mode
   * @param {number | null} depth
   * @param {number} index of a step
   */
  restore(cell, mode, depth, index) {
    this.cell = cell;
    this.#depth?.restore(depth);
    this.#stepper.open(index);
    this.show(mode);
  }

  /** @param {Cell} cell */
  select(cell) {
    this.cell = cell;
    this.show("why");
  }

  /**
   * Returns whether there was such a step to go to.
   * @param {number} count
   */
  advance(count) {
    return this.mode === "steps" && this.#stepper.advance(count);
  }

  close() {
    const hadFocus = this.#panel.contains(document.activeElement);
    this.cell = null;
    this.show(null);
    if (hadFocus) this.#toggle?.focus();
  }

  /** @param {string | null} wanted */
  show(wanted) {
    const isPossible = wanted && (this.#tree || !NEED_CALLS.includes(wanted));
    const mode = isPossible ? wanted : this.home;
    if (mode !== "steps") this.#stepper.pause();
    this.mode = mode;
    this.#panel.hidden = !mode;
    this.#toggle?.setAttribute("aria-expanded", `${Boolean(mode)}`);
    this.#element.classList.toggle("is-exploring", Boolean(mode));
    this.#element.dataset.showing = mode ?? "";
    for (const tab of this.#panel.querySelectorAll("[data-mode]")) {
      tab.ariaPressed = `${tab.getAttribute("data-mode") === mode}`;
    }
    for (const pane of this.#panel.querySelectorAll("[data-pane]")) {
      pane.toggleAttribute("hidden", pane.getAttribute("data-pane") !== mode);
    }
    this.#element.classList.toggle(
      "has-code",
      mode === "steps" && Boolean(this.#tree?.code.length),
    );
    this.#element.dispatchEvent(new Event("layoutchange"));
    this.#update();
  }

  /**
   * Selects a cell, if there is one there, and keeps it in sight.
   * @param {number} row
   * @param {number} column
   */
  pick(row, column) {
    if (!holds(this.#camera.view.setting.extent, row, column)) return;
    const before = this.#camera.view;
    this.select({ row, column });
    this.#camera.holdStill(before);
    this.#element.scrollIntoView({ block: "nearest" });
    const { view } = this.#camera;
    if (!view.shows(cellBox(row, column)))
      this.#camera.glide(view.centredOn(row + 0.5, column + 0.5));
  }

  /** @param {Sheet} sheet */
  annotate(sheet) {
    this.account?.annotate(sheet);
    if (this.cell) spotlight(sheet, cellBox(this.cell.row, this.cell.column));
  }

  #update() {
    this.account = this.#currentAccount();
    const sentence = this.#panel.querySelector(`.viewer-pane[data-pane=${this.mode}] p`);
    if (sentence && this.mode && NEED_CALLS.includes(this.mode)) {
      sentence.textContent = this.account?.words ?? say(strings.why_prompt);
    }
    const calls = this.account?.calls ?? [];
    // An empty stack is worth seeing, and keeps the panel still.
    this.#list.hidden = !calls.length && this.mode !== "steps";
    listCalls(find(this.#list, "tbody", HTMLTableSectionElement), calls, this.#camera);
    this.#listing.mark(this.account?.position ?? null);
    this.#scrollList();
    this.#element.dispatchEvent(new Event("accountchange"));
    this.#onChange();
  }

  /** The deepest call is the one that matters, and a stack may be a hundred deep. */
  #scrollList() {
    this.#list.scrollTop = this.mode === "depth" ? 0 : this.#list.scrollHeight;
  }

  #currentAccount() {
    if (this.mode === "depth") return this.#depth?.account(this.subject) ?? null;
    if (this.mode === "why") return this.cell && (this.#tree?.why(this.cell) ?? null);
    return this.step;
  }
}
