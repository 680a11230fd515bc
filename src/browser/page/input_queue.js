// Events come at any time, and wait here for the engine's next frame. src/platform/web/events.cpp reads them.

/** @type {(string | number | boolean)[][]} */
let waiting = [];

/**
 * @param {string} kind
 * @param {(number | boolean)[]} details
 */
export function send(kind, ...details) {
    waiting.push([kind, ...details]);
}

export function takeEvents() {
    const events = waiting;
    waiting = [];
    return events;
}
