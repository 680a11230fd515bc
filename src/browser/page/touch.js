// A stick and buttons for fingers. To the engine they are one more gamepad, so prompts show the letters that they bear.

import { send } from "./input_queue.js";
import { element } from "./manifest.js";

const source = 1000;

/**
 * Calls `follow` from when a finger lands on the element, and with null when it lifts.
 * @param {HTMLElement} target
 * @param {(event: PointerEvent | null) => void} follow
 */
function track(target, follow) {
    target.onpointerdown = (event) => {
        target.setPointerCapture(event.pointerId);
        target.classList.add("held");
        follow(event);
    };
    target.onpointermove = (event) => target.hasPointerCapture(event.pointerId) && follow(event);
    target.onpointerup = target.onpointercancel = () => {
        target.classList.remove("held");
        follow(null);
    };
}

/** @param {PointerEvent | null} finger */
function tiltStick(finger) {
    const { left, top, width } = element("stick").getBoundingClientRect();
    const offset = finger ? [finger.clientX - left, finger.clientY - top].map((at) => at - width / 2) : [0, 0];
    const reach = width / 3;
    const tilt = offset.map((part) => part / Math.max(Math.hypot(...offset), reach));
    tilt.forEach((value, axis) => send("moveAxis", source, axis, value));
    element("knob").style.translate = tilt.map((value) => `${value * reach}px`).join(" ");
}

/** Shows them on the first touch, and hides them again when a key is used. */
export function listenToTouches() {
    const { classList } = document.body;
    /** @param {PointerEvent} event */
    const appear = ({ pointerType }) => {
        if (pointerType === "touch" && !classList.contains("touched")) {
            classList.add("touched");
            send("plugIn", source, 0);
            send("use", source);
        }
    };
    // The picture may change its size to make room, which must not happen under a finger that is choosing something.
    addEventListener("pointerup", appear);
    addEventListener("pointercancel", appear);
    addEventListener("keydown", () => classList.remove("touched"));
    element("touch").oncontextmenu = (event) => event.preventDefault();
    track(element("stick"), tiltStick);
}

/** @param {{action: string, label: string, isOnPad: boolean, code: number}[]} controls One for each action. */
export function showButtons(controls) {
    const buttons = controls.map(({ action, label, isOnPad, code }) => {
        const button = Object.assign(document.createElement("div"), { textContent: label, role: "button" });
        button.dataset.action = button.ariaLabel = action;
        track(button, (finger) => {
            if (finger?.type !== "pointermove") {
                send(finger ? "press" : "release", source, isOnPad, code);
            }
        });
        return button;
    });
    const isMain = (/** @type {HTMLElement} */ { dataset }) =>
        ["jump", "interact", "cancel", "ability"].includes(dataset.action ?? "");
    element("main-buttons").replaceChildren(...buttons.filter(isMain));
    element("other-buttons").replaceChildren(...buttons.filter((button) => !isMain(button)));
}
