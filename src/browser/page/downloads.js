// Fetches the game's parts. They are kept as blobs, which a browser may move out of memory until they are opened.

import { manifest } from "./manifest.js";
import { askToRetry, showProgress } from "./notices.js";

const secondsOfSilence = 30;

/** @type {Map<number, Promise<Blob>>} */
const attempts = new Map();
const received = manifest.parts.map(() => 0);
/**
 * The parts that the progress bar stands for.
 * @type {Set<number>}
 */
const awaited = new Set();

function reportProgress() {
    /** @param {(number: number) => number} amount */
    const sum = (amount) => [...awaited].reduce((total, number) => total + amount(number), 0);
    const size = sum((number) => manifest.parts[number].size);
    showProgress(awaited.size > 0 ? sum((number) => received[number]) / size : null);
}

/** @param {number} number */
async function download(number) {
    const { file, size } = manifest.parts[number];
    const embedded = document.getElementById(file)?.textContent;
    const stall = new AbortController();
    const watch = () => setTimeout(() => stall.abort(new Error("nothing came")), secondsOfSilence * 1000);
    let timer = watch();
    received[number] = 0;
    try {
        const response = await fetch(embedded ? `data:;base64,${embedded}` : file, { signal: stall.signal });
        if (!response.ok || !response.body) {
            throw new Error(`the server answered ${response.status}`);
        }
        const chunks = [];
        const reader = response.body.getReader();
        for (let next = await reader.read(); !next.done; next = await reader.read()) {
            chunks.push(next.value);
            received[number] += next.value.length;
            clearTimeout(timer);
            timer = watch();
            reportProgress();
        }
        // A hotel's network may answer with a page of its own.
        if (received[number] !== size) {
            throw new Error("something else came in its place");
        }
        return new Blob(chunks);
    } catch (error) {
        attempts.delete(number);
        throw error;
    } finally {
        clearTimeout(timer);
    }
}

/** @param {number} number */
function attempt(number) {
    const blob = attempts.get(number) ?? download(number);
    attempts.set(number, blob);
    return blob;
}

/** @param {unknown} error */
function causeOf(error) {
    if (location.protocol === "file:") {
        return "it must be opened from a web server, or be packed with --target html";
    }
    return error instanceof Error && !(error instanceof TypeError) ? error.message : "there is no connection";
}

/**
 * The bytes of a part. It never fails, but asks the player to try again for as long as it takes.
 * @param {number} number
 */
export async function bytesOf(number) {
    for (;;) {
        try {
            const blob = await attempt(number);
            const inflated = () => blob.stream().pipeThrough(new DecompressionStream("deflate"));
            const body = manifest.parts[number].isDeflated ? inflated() : blob;
            return new Uint8Array(await new Response(body).arrayBuffer());
        } catch (error) {
            attempts.delete(number);
            await askToRetry(causeOf(error));
        }
    }
}

/**
 * Shows the progress of those parts until `work` is done.
 * @template T
 * @param {number[]} numbers
 * @param {Promise<T>} work
 */
export async function withProgress(numbers, work) {
    numbers.forEach((number) => awaited.add(number));
    reportProgress();
    const result = await work;
    numbers.forEach((number) => awaited.delete(number));
    reportProgress();
    return result;
}

/** Fetches all the rest, one part at a time. One that fails is tried again when the game needs it. */
export async function downloadInBackground() {
    for (const [number, { file }] of manifest.parts.entries()) {
        if (number !== manifest.licences && !document.getElementById(file)) {
            await attempt(number).catch(() => {});
        }
    }
}
