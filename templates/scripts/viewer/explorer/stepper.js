import strings from "../../../strings/viewer.json" with { type: "json" };
import { create, find } from "../../dom.js";
import { grouped, say } from "../../words.js";
import { clamp } from "../projection.js";
import { stepOut, stepOver } from "./tree.js";

/** @import { Camera } from "../camera.js" */
/** @import { CallTree, Step } from "./tree.js" */

// At first, playing takes at most about this long, however many steps there are.
const PLAY_SECONDS = 40;
// The camera follows up to this many steps a second, and closes in on a call of fewer pixels.
const [FOLLOWS_UP_TO, TOO_SMALL] = [3, 5];

/** Steps and plays through the calls and returns in order. */
export class Stepper {
  /** @type {Step | null} */
  step = null;
  /** @type {CallTree | null} */
  #tree = null;
  #index = 0;
  #nextTick = 0;
  #camera;
  #controls;
  #onChange;

  /**
   * @param {HTMLElement} element
   * @param {Camera} camera
   * @param {() => void} onChange
   */
  constructor(element, camera, onChange) {
    this.#camera = camera;
    this.#onChange = onChange;
    const button = (/** @type {string} */ name) =>
      find(element, `[data-action=${name}]`, HTMLButtonElement);
    /** @type {(name: string, target: (tree: CallTree, index: number) => number) => HTMLElement} */
    const mover = (name, target) => {
      button(name).addEventListener("click", () => {
        if (this.#tree) this.advance(target(this.#tree, this.#index) - this.#index);
      });
      return button(name);
    };
    this.#controls = {
      play: button("play"),
      back: mover("back", (_, index) => index - 1),
      onward: [
        mover("next", (_, index) => index + 1),
        mover("over", stepOver),
        mover("out", stepOut),
      ],
      slider: find(element, "input", HTMLInputElement),
      speed: find(element, "select", HTMLSelectElement),
      sentence: find(element, "p", HTMLElement),
    };
    const { play, slider } = this.#controls;
    play.addEventListener("click", () => (this.#nextTick ? this.pause() : this.#play()));
    slider.addEventListener("input", () => {
      this.#moveTo(slider.valueAsNumber);
      // A whole figure is left alone, since sliding is how to watch all of it being drawn.
      if (!camera.view.isWhole) this.#follow();
    });
  }

  get #last() {
    return (this.#tree?.total ?? 1) - 1;
  }

  get index() {
    return this.#index;
  }

  get hasMoved() {
    return this.#index > 0;
  }

  /**
   * @param {CallTree | null} tree
   * @param {number} index
   */
  load(tree, index) {
    this.pause();
    this.#tree = tree;
    this.#controls.slider.max = `${this.#last}`;
    offerSpeeds(this.#controls.speed, this.#last + 1);
    this.#moveTo(index);
  }

  /** @param {number} index */
  open(index) {
    this.pause();
    this.#moveTo(index);
  }

  /**
   * Returns whether there was such a step.
   * @param {number} count
   */
  advance(count) {
    const before = this.#index;
    this.open(before + count);
    this.#follow();
    return this.#index !== before;
  }

  pause() {
    cancelAnimationFrame(this.#nextTick);
    this.#nextTick = 0;
    this.#refreshControls();
  }

  #play() {
    const { speed } = this.#controls;
    let [owed, before] = [0, performance.now()];
    const tick = () => {
      const now = performance.now();
      // A tab that was hidden carries on from where it stopped.
      owed += (Math.min(now - before, 250) / 1000) * Number(speed.value);
      before = now;
      this.#nextTick = requestAnimationFrame(tick);
      if (owed < 1) return;
      this.#moveTo(this.#index + Math.floor(owed));
      owed %= 1;
      if (Number(speed.value) <= FOLLOWS_UP_TO) this.#follow();
      if (this.#index === this.#last) this.pause();
    };
    if (Number(speed.value) > FOLLOWS_UP_TO) this.#camera.showWhole();
    this.#nextTick = requestAnimationFrame(tick);
    this.#moveTo(this.#index === this.#last ? 0 : this.#index);
  }

  /** @param {number} index */
  #moveTo(index) {
    this.#index = clamp(index, 0, this.#last);
    this.step = this.#tree?.step(this.#index) ?? null;
    this.#refreshControls();
    this.#onChange();
  }

  #refreshControls() {
    const { play, back, onward, slider, sentence } = this.#controls;
    play.lastChild?.replaceWith(say(this.#nextTick ? strings.pause : strings.play));
    play.classList.toggle("is-playing", this.#nextTick > 0);
    // Not `disabled`, which would drop the keyboard's focus.
    back.ariaDisabled = `${this.#index === 0}`;
    for (const button of onward) button.ariaDisabled = `${this.#index === this.#last}`;
    slider.value = `${this.#index}`;
    sentence.ariaLive = this.#nextTick ? "off" : "polite";
  }

  #follow() {
    const { view } = this.#camera;
    const box = this.step?.call.box;
    if (!this.step || !box || (view.shows(box) && view.span(box) >= TOO_SMALL)) return;
    // Two levels up, so that the next few steps need no further move.
    const callers = this.step.calls.filter((call) => call !== this.step?.call);
    this.#camera.glideTo((callers.at(-2) ?? callers[0])?.box ?? box);
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {number} total
 */
function offerSpeeds(select, total) {
  select.replaceChildren();
  for (let power = 1; power <= Math.max(10, total / 10); power *= 10) {
    for (const speed of [power, 3 * power]) {
      const text = say(strings.speed_option, { speed: grouped(speed) });
      select.append(create("option", { value: `${speed}` }, text));
    }
  }
  const least = Math.max(FOLLOWS_UP_TO, total / PLAY_SECONDS);
  select.selectedIndex = [...select.options].findIndex((option) => Number(option.value) >= least);
}
