import { create } from "./dom.js";

/**
 * Loads a script, and gives the value that it leaves on its own element. Data comes this way too,
 * since a page that is opened from disk cannot fetch.
 * @param {string} src
 * @param {string} name the property that the script sets
 * @returns {Promise<any>}
 */
export function loadData(src, name) {
  return new Promise((resolve, reject) => {
    const script = create("script", { src });
    script.onload = () => resolve(Reflect.get(script, name));
    script.onerror = () => reject(new Error(`${src} could not be loaded`));
    document.head.append(script);
  });
}

/**
 * A panel's script ends with this, so that `loadData(src, "mount")` gives the function.
 * @param {Function} mount
 */
export function offer(mount) {
  Object.assign(document.currentScript ?? {}, { mount });
}
