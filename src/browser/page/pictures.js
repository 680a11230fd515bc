// Draws the game's SVGs. `pack` leaves as SVG only what every browser draws alike, and turns the rest into PNGs.

/**
 * By the text of the document.
 * @type {Map<string, HTMLImageElement>}
 */
const images = new Map();

/** A canvas whose pixels can be read back quickly. */
export function scratchCanvas() {
    const canvas = document.createElement("canvas");
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

const context = scratchCanvas();

/**
 * A browser cannot parse an SVG without waiting, and the engine cannot wait, so each is parsed as it arrives.
 * @param {Uint8Array<ArrayBuffer>} bytes Those of any file.
 */
export async function prepareIfSvg(bytes) {
    const decoder = new TextDecoder();
    if (decoder.decode(bytes.subarray(0, 4)) === "<svg") {
        const image = new Image();
        await new Promise((done) => {
            image.onload = image.onerror = done;
            image.src = URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" }));
        });
        URL.revokeObjectURL(image.src);
        images.set(decoder.decode(bytes), image);
    }
}

export const pictures = {
    /**
     * @param {string} text
     * @param {number} width
     * @param {number} height
     * @returns {Uint8ClampedArray | null} Null if the browser could not read it.
     */
    drawSvg(text, width, height) {
        const image = images.get(text);
        if (!image?.naturalWidth) {
            return null;
        }
        Object.assign(context.canvas, { width, height });
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
    },
};
