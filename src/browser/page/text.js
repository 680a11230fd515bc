// Lays out and draws the engine's text with the browser's own shaping. src/render/text/web/typesetter.cpp calls this.
// A paragraph is put into a hidden element, and each grapheme is asked where it landed. All lengths are in ems.

import { element, manifest } from "./manifest.js";
import { scratchCanvas } from "./pictures.js";

/** @typedef {{text: string, bold: boolean, italic: boolean, gap: number}} Letter A gap of -1 is none. */
/** @typedef {Letter & {number: number, left: number, right: number, middle: number}} Measured */
/**
 * Text that is drawn in one go, since its letters join or change places. `edges` are those of each grapheme.
 * @typedef {{text: string, style: string, language: string, edges: number[][], width: number}} Piece
 */

/** Of the hidden element, in pixels. At this size no hinting disturbs the measures. */
const em = 100;
/** The letters of these scripts look the same whatever stands beside them, so each can be drawn alone. */
const standsAlone =
    /^[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}]*$/u;
const readsFromRight = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}]/u;
const families = [...new Set(manifest.fonts.map(({ family }) => `game${family}`)), "sans-serif"].join();

const ruler = element("ruler");
const context = scratchCanvas();
/** @type {Piece[]} */
const pieces = [];
/** @type {Map<string, number>} */
const pieceNumbers = new Map();

/** @param {import("emscripten").FileSystem} fileSystem */
export async function addFonts(fileSystem) {
    const add = async (/** @type {typeof manifest.fonts[0]} */ { path, family, isBold, isItalic }) => {
        const look = { weight: isBold ? "bold" : "normal", style: isItalic ? "italic" : "normal" };
        try {
            document.fonts.add(await new FontFace(`game${family}`, fileSystem.readFile(path), look).load());
        } catch {
            console.warn(`This browser cannot use the font ${path}.`);
        }
    };
    await Promise.all(manifest.fonts.map(add));
}

/** @param {Letter} letter */
function styleOf({ bold, italic }) {
    return `${italic ? "italic" : "normal"} ${bold ? "bold" : "normal"}`;
}

/**
 * Splits a list wherever `continues` says no.
 * @template T
 * @param {T[]} items
 * @param {(run: T[], next: T) => boolean} continues
 */
function runsOf(items, continues) {
    /** @type {T[][]} */
    const runs = [];
    for (const item of items) {
        if (runs.length > 0 && continues(runs[runs.length - 1], item)) {
            runs[runs.length - 1].push(item);
        } else {
            runs.push([item]);
        }
    }
    return runs;
}

/**
 * @param {Letter[]} run
 * @param {Letter} next
 */
function hasSameStyle([first], next) {
    return first.gap < 0 && next.gap < 0 && styleOf(first) === styleOf(next);
}

/**
 * @param {Letter[]} letters
 * @returns {Measured[]}
 */
function measure(letters) {
    const runs = runsOf(letters, hasSameStyle);
    const spans = runs.map((run) => {
        const span = document.createElement("span");
        span.style.font = `${styleOf(run[0])} ${em}px/3 ${families}`;
        if (run[0].gap < 0) {
            span.textContent = run.map(({ text }) => text).join("");
        } else {
            Object.assign(span.style, { display: "inline-block", width: `${run[0].gap}em` });
        }
        return span;
    });
    ruler.replaceChildren(...spans);

    const range = document.createRange();
    let number = 0;
    return runs.flatMap((run, index) => {
        let offset = 0;
        return run.map((letter) => {
            const node = spans[index].firstChild;
            if (node) {
                range.setStart(node, offset);
                range.setEnd(node, (offset += letter.text.length));
            }
            // The first letter of a row may also have an empty box at the end of the row before.
            const boxes = [...(node ? range : spans[index]).getClientRects()];
            const box = boxes.findLast(({ width }) => width > 0) ?? boxes[0] ?? new DOMRect();
            const middle = (box.top + box.bottom) / 2;
            return { ...letter, number: number++, left: box.left / em, right: box.right / em, middle: middle / em };
        });
    });
}

/**
 * Whether `next` stands right beside a run, on the side towards which it is read.
 * @param {Measured[]} run
 * @param {Measured} next
 */
function adjoins(run, next) {
    const last = run[run.length - 1];
    const heading = Math.sign(last.left - run[0].left);
    const touch = (/** @type {number} */ distance) => Math.abs(distance) < 0.03;
    return (heading >= 0 && touch(next.left - last.right)) || (heading <= 0 && touch(last.left - next.right));
}

/**
 * @param {Measured[]} run
 * @param {boolean} isRightToLeft
 */
function pieceOf(run, isRightToLeft) {
    const left = Math.min(...run.map((letter) => letter.left));
    const edges = run.map((letter) => [letter.left - left, letter.right - left]);
    // The direction is forced, since the piece has lost the neighbours that decided it.
    const text = (isRightToLeft ? "\u202E" : "\u202D") + run.map((letter) => letter.text).join("");
    const piece = { text, style: styleOf(run[0]), language: ruler.lang };
    const key = JSON.stringify(piece);
    if (!pieceNumbers.has(key)) {
        pieceNumbers.set(key, pieces.push({ ...piece, edges, width: Math.max(...edges.flat()) }) - 1);
    }
    return pieceNumbers.get(key);
}

/**
 * @param {Measured[]} row In the order in which they are read.
 * @param {boolean} isRightToLeft
 */
function describeRow(row, isRightToLeft) {
    const start = Math.min(...row.map(({ left }) => left));
    const letters = runsOf(row, (run, next) => hasSameStyle(run, next) && adjoins(run, next)).flatMap((run) => {
        const runsLeftwards = run.length > 1 ? run[run.length - 1].left < run[0].left : isRightToLeft;
        const isLoose = run.every(({ text }) => standsAlone.test(text));
        return (isLoose ? run.map((letter) => [letter]) : [run]).flatMap((joined) => {
            const piece = joined[0].gap < 0 ? pieceOf(joined, runsLeftwards) : -1;
            return joined.map(({ number, left }, place) => ({ number, x: left - start, piece, place }));
        });
    });
    const width = Math.max(0, ...row.map(({ right }) => right - start));
    return { letters: letters.sort((a, b) => a.x - b.x), width, isRightToLeft };
}

export const text = {
    /**
     * @param {Letter[]} letters One paragraph, by graphemes.
     * @param {number} mostWidth Negative for one row.
     * @param {string} language
     * @param {boolean} prefersRightToLeft
     */
    layOut(letters, mostWidth, language, prefersRightToLeft) {
        letters.forEach((letter) => (letter.text = letter.text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")));
        const all = letters.map((letter) => (letter.gap < 0 ? letter.text : "")).join("");
        const isRightToLeft = readsFromRight.test(prefersRightToLeft ? all : (all.match(/\p{L}/u)?.[0] ?? ""));
        ruler.lang = language.replaceAll("_", "-");
        ruler.dir = isRightToLeft ? "rtl" : "ltr";
        ruler.style.whiteSpace = mostWidth < 0 ? "pre" : "pre-wrap";
        ruler.style.width = mostWidth < 0 ? "auto" : `${mostWidth * em + 0.1}px`;
        ruler.style.wordBreak = /\p{sc=Hang}/u.test(all) ? "keep-all" : "normal";

        // Rows are three ems apart.
        const rows = runsOf(measure(letters), ([first], next) => next.middle < first.middle + 1.5);
        for (const row of mostWidth < 0 ? [] : rows) {
            row.length = row.findLastIndex((letter) => letter.gap >= 0 || !/^[ \u3000]$/.test(letter.text)) + 1;
        }
        return (rows.length > 0 ? rows : [[]]).map((row) => describeRow(row, isRightToLeft));
    },

    /**
     * Draws in white. `left` and `top` place the image, in pixels right of the row's start and above its baseline.
     * @param {{piece: number, place: number, x: number}[]} glyphs
     * @param {number} size The em, in pixels.
     * @param {number} mostWidth In pixels.
     */
    draw(glyphs, size, mostWidth) {
        const originOf = (/** @type {typeof glyphs[0]} */ { piece, place, x }) => x - pieces[piece].edges[place][0];
        const ends = glyphs.flatMap(({ piece, place, x }) => {
            const [from, to] = pieces[piece].edges[place];
            return [x, x + to - from];
        });
        const left = Math.floor((ends.length > 0 ? Math.min(...ends) - 0.5 : 0) * size);
        const width = Math.min(Math.ceil((Math.max(0, ...ends) + 0.5) * size) - left, mostWidth);
        const [top, height] = [Math.ceil(1.4 * size), Math.ceil(2.1 * size)];
        Object.assign(context.canvas, { width, height });
        Object.assign(context, { fillStyle: "white", textAlign: "left", textRendering: "geometricPrecision" });

        const isSamePiece = (/** @type {typeof glyphs} */ [first], /** @type {typeof glyphs[0]} */ next) =>
            first.piece === next.piece && Math.abs(originOf(first) - originOf(next)) < 0.05;
        for (const shown of runsOf(glyphs, isSamePiece)) {
            const piece = pieces[shown[0].piece];
            const origin = originOf(shown[0]) * size - left;
            context.save();
            // Only a part of a piece shows while it is being typed, or where its colour changes.
            if (shown.length < piece.edges.length) {
                const edges = shown.flatMap(({ place }) => piece.edges[place]);
                const from = Math.round(origin + Math.min(...edges) * size);
                context.beginPath();
                context.rect(from, 0, Math.round(origin + Math.max(...edges) * size) - from, height);
                context.clip();
            }
            Object.assign(context, { lang: piece.language, font: `${piece.style} ${size}px ${families}` });
            context.fillText(piece.text, origin, top);
            context.restore();
        }
        return { image: context.getImageData(0, 0, width, height), left, top };
    },
};
