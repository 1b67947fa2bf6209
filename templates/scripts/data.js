import { create } from "./dom.js";

/**
 * Data comes as a script that leaves it on its own element, since a page that is opened from disk
 * cannot fetch.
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
