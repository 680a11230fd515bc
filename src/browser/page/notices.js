// What the page says over the picture.

import { element } from "./manifest.js";

const secondsToRead = 8;
let toastTimer = 0;

/** @param {number | null} share How much of what the game waits for has come, or null once it waits no longer. */
export function showProgress(share) {
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    bar.hidden = share === null;
    bar.value = share ?? 0;
}

/**
 * Says something that passes.
 * @param {string} text
 */
export function toast(text) {
    element("toast").textContent = text;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => (element("toast").textContent = ""), secondsToRead * 1000);
}

/**
 * Says why the game cannot go on.
 * @param {string} text
 */
export function showFault(text) {
    showProgress(null);
    element("trouble-text").textContent = text;
    element("retry").hidden = true;
    element("trouble").hidden = false;
}

/** @type {Promise<void> | null} */
let retry = null;

/**
 * Says that a download failed. The promise is kept when the player wants to try again, or the network comes back.
 * @param {string} cause
 */
export function askToRetry(cause) {
    return (retry ??= new Promise((tryAgain) => {
        element("trouble-text").textContent = `Part of the game could not be downloaded: ${cause}.`;
        element("retry").hidden = element("trouble").hidden = false;
        // Music can fail while the game goes on, and then the keys stay with the game.
        if (!element("progress").hidden) {
            element("retry").focus();
        }
        element("retry").onclick = window.ononline = () => {
            element("trouble").hidden = true;
            retry = window.ononline = null;
            tryAgain();
        };
    }));
}
