// Small values in Web Storage, which can be written at once, even as the page closes. None of it fails where a
// browser has no room or refuses storage.

/** @type {typeof import("./library.js")} */
const { SITE } = await import(`./library.js${new URL(import.meta.url).search}`);

/** @typedef {"sessionStorage" | "localStorage"} Area */

/**
 * @param {Area} area
 * @param {string} name
 * @param {string} [value] is left out to remove it
 * @returns {boolean} whether it is stored. If not, neither is the value before it.
 */
export function put(area, name, value) {
  try {
    window[area].removeItem(`${SITE} ${name}`);
    if (value !== undefined) window[area].setItem(`${SITE} ${name}`, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Area} area
 * @returns {Map<string, string>} this site's values, by name
 */
export function all(area) {
  try {
    const keys = Object.keys(window[area]).filter((key) => key.startsWith(`${SITE} `));
    return new Map(keys.map((key) => [key.slice(SITE.length + 1), window[area].getItem(key) ?? ""]));
  } catch {
    return new Map();
  }
}

/** @param {Area} area */
export function clear(area) {
  for (const name of all(area).keys()) put(area, name);
}
