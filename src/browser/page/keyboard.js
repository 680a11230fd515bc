// Turns the browser's keys into the engine's, which are known by their USB numbers.

import { send } from "./input_queue.js";
import { manifest } from "./manifest.js";

/**
 * @param {string} prefix
 * @param {Iterable<string | number>} names
 */
const each = (prefix, names) => [...names].map((name) => prefix + name).join(" ");
const functionKeys = Array.from({ length: 24 }, (_, index) => index + 1);

/** The browser's codes, in runs that begin at a USB number. */
const runs = {
    4: `${each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")} ${each("Digit", "1234567890")}`,
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    51: `Semicolon Quote Backquote Comma Period Slash CapsLock ${each("F", functionKeys.slice(0, 12))}`,
    70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown",
    79: `${each("Arrow", ["Right", "Left", "Down", "Up"])} NumLock`,
    84: each("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]),
    100: `IntlBackslash ContextMenu Power NumpadEqual ${each("F", functionKeys.slice(12))}`,
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};
const numbers = new Map(
    Object.entries(runs).flatMap(([first, codes]) => codes.split(" ").map((code, at) => [code, Number(first) + at])),
);

/** @type {Map<number, string>} */
const labels = new Map();
/** @type {Set<number>} */
const down = new Set();

/**
 * @param {string} typed
 * @param {string} code
 */
function learnLabel(typed, code) {
    if (/^\S$/u.test(typed) && !code.startsWith("Numpad")) {
        labels.set(numbers.get(code) ?? 0, typed.toUpperCase());
    }
}

/** A key that is let go while the page is not listening would stay down. One that is still held repeats, and so returns. */
export function releaseEverything() {
    down.clear();
    send("releaseEverything");
}

/** @param {KeyboardEvent} event */
function press(event) {
    const key = numbers.get(event.code);
    // A button of a dialog that has closed keeps the focus until the next frame.
    const isOnButton = event.target instanceof HTMLButtonElement && !event.target.closest("dialog");
    const isForPage = isOnButton || document.querySelector("dialog[open]");
    if (key === undefined || isForPage || event.metaKey || event.code === "F11") {
        return;
    }
    // The browser keeps its shortcuts. Any other key would scroll the page, or the one round its frame.
    if (!/^F\d/.test(event.code) && !(event.ctrlKey && /^(Key|Digit|Tab|Minus|Equal)/.test(event.code))) {
        event.preventDefault();
    }
    if (!event.shiftKey && !event.altKey) {
        learnLabel(event.key, event.code);
    }
    if (!event.repeat || !down.has(key)) {
        down.add(key);
        send("pressKey", key, event.altKey);
    }
}

/** @param {KeyboardEvent} event */
function release(event) {
    const key = numbers.get(event.code) ?? 0;
    down.delete(key);
    send("releaseKey", key);
    // macOS tells of no other key that is let go while this one is down.
    if (event.key === "Meta") {
        releaseEverything();
    }
}

export function listenToKeyboard() {
    addEventListener("keydown", press);
    addEventListener("keyup", release);
    addEventListener("blur", releaseEverything);
    document.addEventListener("visibilitychange", releaseEverything);
    // Where the layout is not told, a label is learnt when its key is first pressed.
    navigator.keyboard?.getLayoutMap().then(
        (layout) => layout.forEach(learnLabel),
        () => {},
    );
}

export const keyboard = {
    usName: (/** @type {number} */ key) => manifest.keyNames[key] ?? "",
    labelInLayout: (/** @type {number} */ key) => labels.get(key) ?? "",
};
