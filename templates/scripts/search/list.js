import { keep } from "./choices.js";

const LINKS = "a:not(.note-details a)";
const STEPS = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

/** Results under a field. The keyboard moves through them, and Back returns to the one opened. */
export class ResultList {
  #element;
  /**
   * On Back the results arrive too late for the browser to scroll to them.
   * @type {{href: string, top: number} | null | undefined}
   */
  #opened = history.state?.opened;
  #opensFirst = false;

  /**
   * @param {HTMLElement} element
   * @param {HTMLInputElement} input
   */
  constructor(element, input) {
    this.#element = element;
    element.addEventListener("click", ({ target }) => {
      const link = this.#links().find((each) => target instanceof Node && each.contains(target));
      if (link) keep({ opened: { href: link.href, top: link.getBoundingClientRect().top } });
    });
    for (const type of ["keydown", "pointerdown", "wheel"]) {
      addEventListener(type, () => this.#standDown(), { passive: true });
    }
    for (const part of [input, element]) {
      part.addEventListener("keydown", (event) => this.#step(event, input));
    }
    input.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      // On a phone, Enter is how the keyboard is put away.
      if (matchMedia("(pointer: coarse)").matches) return input.blur();
      this.#opensFirst = Boolean(input.value.trim());
      this.#openFirst();
    });
    input.addEventListener("input", () => this.#standDown(), { capture: true });
  }

  /** @param {Element[]} items */
  show(items) {
    const focused = this.#links().find((link) => link === document.activeElement);
    this.#element.replaceChildren(...items);
    const href = (this.#opened ?? focused)?.href;
    const link = this.#links().find((each) => each.href === href);
    link?.focus({ preventScroll: true });
    if (link && this.#opened) scrollBy(0, link.getBoundingClientRect().top - this.#opened.top);
    this.#openFirst();
  }

  /**
   * For when the button that was pressed is gone, and would take the keyboard's place with it.
   * @param {number} position
   */
  focus(position) {
    this.#element.children[position]?.querySelector("a")?.focus({ preventScroll: true });
  }

  #links() {
    return /** @type {HTMLAnchorElement[]} */ ([...this.#element.querySelectorAll(LINKS)]);
  }

  /** Enter may come before the results do. */
  #openFirst() {
    const [first] = this.#links();
    if (!first || !this.#opensFirst) return;
    this.#opensFirst = false;
    first.click();
  }

  /** Once the reader acts, nothing more is done for them. */
  #standDown() {
    if (history.state?.opened) keep({ opened: null });
    this.#opened = null;
    this.#opensFirst = false;
  }

  /** @type {(event: KeyboardEvent, input: HTMLInputElement) => void} */
  #step(event, input) {
    const step = STEPS.get(event.key);
    if (!step || event.isComposing) return;
    const stops = [input, ...this.#links()];
    const position = stops.findIndex((stop) => stop.matches(":focus"));
    if (position < 0 || !stops[position + step]) return;
    event.preventDefault();
    stops[position + step].focus();
  }
}
