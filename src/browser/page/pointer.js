// The mouse, and fingers on the picture.

import { send } from "./input_queue.js";
import { canvas } from "./screen.js";

/** The bits of `buttons`. */
const [mainButton, rightButton] = [1, 2];
const pixelsInRow = 40;

let last = { clientX: 0, clientY: 0, buttons: 0 };
/**
 * Only one finger at a time counts.
 * @type {number | null}
 */
let heldBy = null;
let toolsTimer = 0;

/**
 * A second button comes as a move, so all of a pointer's events are read alike.
 * @param {PointerEvent} event
 */
function follow(event) {
    if (heldBy !== null && heldBy !== event.pointerId) {
        return;
    }
    const { clientX, clientY, buttons } = event;
    const changed = buttons ^ last.buttons;
    const isDragging = event.pointerType === "touch" ? last.buttons & mainButton : last.buttons & rightButton;
    if (event.type !== "pointercancel") {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        send("movePointer", (clientX - left) / width, (clientY - top) / height);
        if (isDragging) {
            send(
                "drag",
                Math.round(clientX) - Math.round(last.clientX),
                Math.round(clientY) - Math.round(last.clientY),
            );
        }
    }
    if (changed & mainButton) {
        send("holdPointer", Boolean(buttons & mainButton));
    }
    if (changed & rightButton) {
        send("holdDragButton", Boolean(buttons & rightButton));
    }
    last = { clientX, clientY, buttons };
    heldBy = buttons ? event.pointerId : null;
}

function showToolsAwhile() {
    document.body.classList.add("pointed");
    clearTimeout(toolsTimer);
    toolsTimer = setTimeout(() => document.body.classList.remove("pointed"), 2000);
}

export function listenToPointer() {
    canvas.onpointerdown = (event) => {
        // A page in a frame hears no keys until it has the focus.
        window.focus();
        canvas.setPointerCapture(event.pointerId);
        follow(event);
    };
    canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = follow;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onwheel = (event) => {
        if (!event.ctrlKey) {
            event.preventDefault();
            send(
                "turnWheel",
                event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / pixelsInRow : event.deltaY,
            );
        }
    };
    addEventListener("pointermove", showToolsAwhile);
}
