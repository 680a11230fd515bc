// What `pack` tells the page about its game; src/pack/browser/page.cpp writes it.

/**
 * One download.
 * @typedef {object} Part
 * @property {string} file Its path beside the page, or the id of the element that holds it.
 * @property {number} size
 * @property {boolean} isDeflated
 * @property {[string, number][]} entries The path and size of each file that it holds, in order.
 */

/**
 * Parts are named by their place in `parts`.
 * @typedef {object} Manifest
 * @property {string} id
 * @property {Part[]} parts
 * @property {number} engine
 * @property {number} lua
 * @property {number} licences
 * @property {number[]} first What the title screen needs.
 * @property {[string, number[]][]} maps
 * @property {[string, {part: number, loopStart: number, loopEnd: number}][]} music
 * @property {string[]} musicFiles
 * @property {{path: string, family: number, isBold: boolean, isItalic: boolean}[]} fonts The best first.
 * @property {string[]} keyNames
 */

/** @type {Manifest} */
export const manifest = JSON.parse(element("manifest").textContent ?? "");

/** @param {string} id One that page.html has. */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}
