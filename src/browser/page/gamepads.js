// A browser sends no events for gamepads, so each frame compares them with the last.

import { send } from "./input_queue.js";

/** The engine's number for each button of the standard layout. The two triggers are axes to it. */
const buttons = [0, 1, 2, 3, 9, 10, null, null, 4, 6, 7, 8, 11, 12, 13, 14, 5];
const [xbox, playStation, nintendo] = [0, 1, 2];

/** @type {Map<number, {axes: number[], pressed: boolean[]}>} */
const known = new Map();

/** @param {Gamepad} pad */
function styleOf({ id }) {
    return /054c|dualshock|dualsense/i.test(id) ? playStation : /057e|joy-con|nintendo/i.test(id) ? nintendo : xbox;
}

function connected() {
    try {
        return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
    } catch {
        // A frame may be forbidden to ask.
        return [];
    }
}

/** Returns whether a button was pressed. */
export function pollGamepads() {
    const pads = connected();
    for (const index of known.keys()) {
        if (!pads.some((pad) => pad.index === index)) {
            known.delete(index);
            send("unplug", index);
        }
    }
    let wasPressed = false;
    for (const pad of pads) {
        const before = known.get(pad.index);
        if (!before) {
            send("plugIn", pad.index, styleOf(pad));
        }
        const axes = [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0);
        axes.push(pad.buttons[6]?.value ?? 0, pad.buttons[7]?.value ?? 0);
        axes.forEach((value, axis) => value !== before?.axes[axis] && send("moveAxis", pad.index, axis, value));

        const pressed = buttons.map((_, place) => pad.buttons[place]?.pressed ?? false);
        buttons.forEach((button, place) => {
            if (button !== null && pressed[place] !== (before?.pressed[place] ?? false)) {
                // The engine goes by the letter on a button, and Nintendo's are the other way round.
                const lettered = styleOf(pad) === nintendo && button < 4 ? button ^ 1 : button;
                send(pressed[place] ? "press" : "release", pad.index, true, lettered);
                wasPressed ||= pressed[place];
            }
        });
        known.set(pad.index, { axes, pressed });
    }
    return wasPressed;
}
