// The canvas, and the screen that it may fill.

import { element } from "./manifest.js";

export const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));

export const screen = {
    /** Gives the canvas one pixel for each of the screen's, and returns it. */
    fit() {
        const box = canvas.getBoundingClientRect();
        const [width, height] = [box.width, box.height].map((side) => Math.round(side * devicePixelRatio));
        if (canvas.width !== width || canvas.height !== height) {
            Object.assign(canvas, { width, height });
        }
        return canvas;
    },

    isFull: () => Boolean(document.fullscreenElement),

    /** @param {boolean} isFull */
    async setFull(isFull) {
        try {
            if (isFull) {
                await document.documentElement.requestFullscreen();
                // Escape opens the game's menu. With this, a browser leaves full screen only if it is held.
                await navigator.keyboard?.lock(["Escape"]);
            } else if (screen.isFull()) {
                await document.exitFullscreen();
            }
        } catch {
            // A browser may refuse either, such as in a frame, or without a gesture.
        }
    },

    /** @param {boolean} isHeld */
    holdMouse(isHeld) {
        canvas.style.cursor = isHeld ? "none" : "";
    },
};
