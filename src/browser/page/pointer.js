// The mouse, and fingers on the picture.

import { send } from "./input_queue.js";
import { canvas } from "./screen.js";

export function listenToPointer() {
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = (event) => event.button === 2 && send("holdDragButton", true);
}
