// What the gallery remembers. Galleries that share a host keep theirs apart.

// Every script is in the site's assets/ folder.
const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
const ROOT = new URL("..", script?.src || location.href);

export const onDevice = storeIn("localStorage", ROOT);
/** For as long as the tab is open. */
export const inTab = storeIn("sessionStorage", ROOT);

/**
 * A browser may refuse its storage, or have no room left. The store then just forgets.
 * @param {"localStorage" | "sessionStorage"} name
 * @param {URL} root the site's, which a script that is written into a page must find for itself
 */
export function storeIn(name, root) {
  const prefix = `fractal-gallery ${root.pathname} `;
  return {
    /** @type {<T>(key: string, otherwise: T) => T} */
    recall(key, otherwise) {
      try {
        return JSON.parse(window[name].getItem(prefix + key) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /** @type {(key: string, value: unknown) => boolean} whether it was kept */
    remember(key, value) {
      try {
        window[name].setItem(prefix + key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
