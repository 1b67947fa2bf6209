// What the reader has chosen in a list stands in the fragment, so that a reload, Back, a shared
// link and the other language all keep it: #q=…&tag=…&shown=60

const AT_A_TIME = 30;

export class Choices {
  #chosen = new URLSearchParams();
  #input;
  #show;

  /**
   * @param {HTMLInputElement} input holds the choice `q`
   * @param {() => void} show
   */
  constructor(input, show) {
    this.#input = input;
    this.#show = show;
    addEventListener("hashchange", () => this.followAddress());
    input.addEventListener("input", () => this.choose("q", input.value));
    input.addEventListener("change", () => this.#writeAddress());
  }

  /** @param {string} name */
  get(name) {
    return this.#chosen.get(name) ?? "";
  }

  /** How many results to show. */
  get shown() {
    return Math.max(Number(this.get("shown")) || 0, AT_A_TIME);
  }

  /** @type {(name: string, value: string) => void} */
  choose(name, value) {
    this.#chosen.delete("shown");
    if (value) this.#chosen.set(name, value);
    else this.#chosen.delete(name);
    this.#show();
    this.#writeAddress();
  }

  showMore() {
    this.choose("shown", String(this.shown + AT_A_TIME));
  }

  clear() {
    this.#chosen = new URLSearchParams();
    this.choose("q", "");
  }

  followAddress() {
    const fragment = location.hash.slice(1);
    if (!fragment || fragment.includes("=")) {
      this.#chosen = new URLSearchParams(fragment);
    } else {
      // A jump to a heading changes no choice, but takes the fragment.
      this.#chosen = new URLSearchParams(history.state?.choices ?? this.#chosen);
      keep({ choices: String(this.#chosen) });
    }
    this.#input.value = this.get("q");
    this.#show();
  }

  #writeAddress() {
    const address = new URL(location.href);
    address.hash = String(this.#chosen);
    keep({}, address.href.replace(/#$/, ""));
  }
}

/** @type {(state: object, address?: string) => void} */
export function keep(state, address) {
  try {
    history.replaceState({ ...history.state, ...state }, "", address);
  } catch {
    // Safari refuses after 100 in a row. Leaving the field writes it again.
  }
}
