// The top of a pattern's page: brings partials/growth.html to life.

import strings from "../../strings/pattern.json" with { type: "json" };
import { find } from "../dom.js";
import { loadPool } from "../pool.js";
import { reducedMotion } from "../preferences.js";
import { grouped, say } from "../words.js";
import { Film } from "./film.js";

/** @import { Pool } from "../pool.js" */

const LINKS = "a[data-follows-growth]";
// In milliseconds. Playing rests on a size for a share of the time that it took to get there.
const [FIRST_REST, REST_SHARE, SHORTEST_RESTED] = [600, 0.3, 500];
// The figure follows the slider at this many times the speed of playing, or faster if it is far off.
const [SLIDER_SPEED, CATCH_UP] = [1.6, 260];
// With reduced motion, each size is shown for at least this long.
const SHORTEST_STILL = 400;
const LONGEST_FRAME = 50;
// Safari throws after 100 calls of replaceState in 30 seconds.
const REMEMBER_AFTER = 350;

/** @param {HTMLElement} element */
export function enableGrowth(element) {
  const slider = find(element, "input", HTMLInputElement);
  const button = find(element, "button", HTMLButtonElement);
  /** @type {Player | null} */
  let player = null;
  /** @param {(player: Player) => void} action */
  const whenReady = (action) =>
    loadPool(element.dataset.pool ?? "").then(
      (pool) => {
        element.classList.remove("has-failed");
        player ??= new Player(element, pool);
        action(player);
      },
      () => element.classList.add("has-failed"),
    );

  slider.addEventListener("input", () => {
    // At once, since a player that starts to play would move the slider.
    const goal = slider.valueAsNumber;
    whenReady((player) => player.goTo(goal));
  });
  button.addEventListener("click", () => whenReady((player) => player.toggle()));
  // The pieces are fetched last, so that they hold up nothing else.
  addEventListener("load", () => whenReady((player) => player.restore()));
}

class Player {
  #button;
  #element;
  #film;
  #pool;
  #slider;
  /** Where the figure is, and where it is going. See `Film`. */
  #position;
  #goal;
  #isPlaying = false;
  #nextFrame = 0;
  #restLeft = 0;
  /** The position of the size that the slider and the links stand for. */
  #named;
  #rememberSoon = 0;

  /**
   * @param {HTMLElement} element
   * @param {Pool} pool
   */
  constructor(element, pool) {
    this.#element = element;
    this.#pool = pool;
    this.#slider = find(element, "input", HTMLInputElement);
    this.#button = find(element, "button", HTMLButtonElement);
    this.#position = this.#goal = this.#named = Number(this.#slider.defaultValue);
    const canvas = find(element, "canvas", HTMLCanvasElement);
    this.#film = new Film(canvas, pool, pool.sizes[this.#position]);
    new IntersectionObserver(([{ isIntersecting }]) => {
      if (!isIntersecting && this.#isPlaying) this.toggle();
    }).observe(element);
    // Whatever is showing when the reader reaches for it is what they mean to open.
    for (const link of document.querySelectorAll(LINKS)) {
      link.addEventListener("pointerdown", () => this.#isPlaying && this.goTo(this.#named));
      link.addEventListener("click", () => this.#remember());
    }
    // A link within the page starts a new entry in the history, which knows no size yet.
    addEventListener("hashchange", () => this.#remember());
  }

  /** After Back or a reload, shows the size that the reader left. */
  restore() {
    const index = this.#pool.sizes.indexOf(history.state?.size);
    if (index < 0 || this.#isLive) return;
    this.#position = index;
    this.goTo(index);
  }

  /** @param {number} index */
  goTo(index) {
    this.#goal = index;
    this.#restLeft = 0;
    this.#setPlaying(false);
    this.#name(index);
    this.#run();
  }

  toggle() {
    if (this.#isPlaying) return this.goTo(this.#named);
    const last = this.#pool.sizes.length - 1;
    if (!this.#isLive || this.#goal === last) {
      [this.#position, this.#restLeft] = [0, FIRST_REST];
      this.#name(0);
    }
    this.#goal = last;
    this.#setPlaying(true);
    this.#run();
  }

  /** Until the reader first moves it, the cover itself is showing. */
  get #isLive() {
    return this.#element.matches(".is-live");
  }

  #run() {
    cancelAnimationFrame(this.#nextFrame);
    this.#film.show(reducedMotion.matches ? this.#named : this.#position);
    this.#element.classList.add("is-live");
    /** @type {number | undefined} */
    let before;
    /** @param {number} now */
    const frame = (now) => {
      this.#advance(Math.min(now - (before ?? now - 16), LONGEST_FRAME));
      before = now;
      if (this.#position === this.#goal) this.#setPlaying(false);
      else this.#nextFrame = requestAnimationFrame(frame);
    };
    this.#nextFrame = requestAnimationFrame(frame);
  }

  /** @param {number} elapsed in milliseconds */
  #advance(elapsed) {
    const [from, goal] = [this.#position, this.#goal];
    this.#restLeft -= elapsed;
    if (this.#restLeft > 0 || from === goal) return;
    const duration = this.#film.duration(goal > from ? Math.floor(from) : Math.ceil(from) - 1);
    if (this.#isPlaying) {
      const next = Math.floor(from) + 1;
      const to = reducedMotion.matches ? next : from + elapsed / duration;
      const rests = to >= next && (reducedMotion.matches || duration >= SHORTEST_RESTED);
      this.#position = Math.min(rests ? next : to, goal);
      const rest = reducedMotion.matches
        ? Math.max(duration, SHORTEST_STILL)
        : duration * REST_SHARE;
      if (rests) this.#restLeft = rest;
      this.#name(Math.round(this.#position));
    } else {
      const distance = Math.abs(goal - from);
      const step = elapsed * (SLIDER_SPEED / duration + Math.max(0, distance - 1) / CATCH_UP);
      const arrives = reducedMotion.matches || step >= distance;
      this.#position = arrives ? goal : from + Math.sign(goal - from) * step;
    }
    this.#film.show(this.#position);
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#button.classList.toggle("is-playing", isPlaying);
    this.#button.ariaLabel = this.#button.title = say(isPlaying ? strings.pause : strings.grow);
  }

  /**
   * Makes the slider, the caption and the links stand for one size.
   * @param {number} index
   */
  #name(index) {
    this.#slider.value = `${index}`;
    if (index === this.#named) return;
    this.#named = index;
    const n = this.#pool.sizes[index];
    const { rows, columns } = this.#pool.figure(n);
    const part = (/** @type {string} */ selector) => find(this.#element, selector, HTMLElement);
    this.#slider.ariaValueText = `N = ${n}`;
    rewrite(part(".growth-size span"), `N = ${n}`);
    rewrite(part(".growth-cells"), `${grouped(rows)} × ${grouped(columns)}`);
    part(".mount").ariaLabel = say(strings.open_size, { n });
    for (const link of document.querySelectorAll(LINKS)) {
      const href = link.getAttribute("href") ?? "";
      link.setAttribute("href", href.replace(/\d+(?=\/(index\.html)?$)/, `${n}`));
    }
    clearTimeout(this.#rememberSoon);
    this.#rememberSoon = setTimeout(() => this.#remember(), REMEMBER_AFTER);
  }

  #remember() {
    history.replaceState({ size: this.#pool.sizes[this.#named] }, "");
  }
}

/**
 * Replacing the text node instead would make the browser style the whole page again.
 * @type {(element: Element, text: string) => void}
 */
function rewrite({ firstChild }, text) {
  if (firstChild) firstChild.nodeValue = text;
}
