// The page's own small menu: full screen, taking saves out and in, and the licences.

import { bytesOf } from "./downloads.js";
import { releaseEverything } from "./keyboard.js";
import { element, manifest } from "./manifest.js";
import { screen } from "./screen.js";

export const panel = /** @type {HTMLDialogElement} */ (element("panel"));

/** @param {import("./storage.js").SaveStorage} storage */
function listSaves(storage) {
    const links = storage.saves().map((name) => {
        const textContent = `Export save ${name.replace(/\.json$/, "")}`;
        const button = Object.assign(document.createElement("button"), { textContent });
        button.onclick = () => {
            const href = URL.createObjectURL(new Blob([storage.read(name)], { type: "application/json" }));
            Object.assign(document.createElement("a"), { href, download: name }).click();
        };
        return button;
    });
    element("saves").replaceChildren(...links);
}

/**
 * Returns what to tell the player.
 * @param {File} file
 * @param {import("./storage.js").SaveStorage} storage
 * @param {import("emscripten").BrowserGame} game
 */
async function importSave(file, storage, game) {
    const mostBytes = 16 << 20;
    const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
    const fault = game.faultOfSave(bytes);
    if (fault) {
        return `${file.name} cannot be imported: ${fault}.`;
    }
    try {
        const slot = storage.add(bytes);
        game.refreshTitle();
        return `${file.name} is now save ${slot}.`;
    } catch {
        return `${file.name} cannot be imported: this browser's storage is full, or is closed to the game.`;
    }
}

/**
 * @param {import("./storage.js").SaveStorage} storage
 * @param {import("emscripten").BrowserGame} game
 */
export function setUpPanel(storage, game) {
    element("tools").hidden = false;
    element("full-screen").hidden = !document.fullscreenEnabled;
    element("full-screen").onclick = () => {
        element("full-screen").blur();
        void screen.setFull(!screen.isFull());
    };
    element("more").onclick = () => {
        releaseEverything();
        listSaves(storage);
        element("imported").textContent = "";
        // The focus would come back to this button, and the keys with it.
        element("more").blur();
        panel.showModal();
    };
    element("close").onclick = () => panel.close();

    const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
    element("import").onclick = () => chooser.click();
    chooser.onchange = async () => {
        for (const file of chooser.files ?? []) {
            element("imported").textContent = await importSave(file, storage, game);
        }
        chooser.value = "";
        listSaves(storage);
    };
    element("licences").ontoggle = async () => {
        element("licence-text").textContent = new TextDecoder().decode(await bytesOf(manifest.licences));
    };
}
