// Keeps the engine's folder of saves in localStorage. That answers at once, so the engine learns that a write was
// refused before it tells the player that the game is saved.

import { manifest } from "./manifest.js";
import { toast } from "./notices.js";

const folder = "/saves/";
const prefix = `diorama/${manifest.id}/`;
/** Emscripten's numbers for EACCES and ENOSPC. */
const [refused, full] = [2, 51];

/** @param {Uint8Array} bytes */
function entryOf(bytes) {
    return `${Date.now()}:${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}`;
}

export class SaveStorage {
    #fileSystem;
    #unlink;
    /**
     * Each entry as this tab found it on opening, or last wrote it. One that differs is the work of another tab.
     * @type {Map<string, string | null>}
     */
    #known = new Map();
    #onArrival;

    /**
     * @param {import("emscripten").FileSystem} fileSystem
     * @param {() => void} onArrival Is called when a file has come that the engine did not write.
     */
    constructor(fileSystem, onArrival) {
        this.#onArrival = onArrival;
        this.#fileSystem = fileSystem;
        const { rename, unlink } = fileSystem;
        this.#unlink = unlink;
        fileSystem.mkdirTree(folder);
        try {
            for (const name of this.#storedNames()) {
                this.#known.set(name, localStorage.getItem(prefix + name));
                this.#show(name, localStorage.getItem(prefix + name));
            }
        } catch {
            toast("This browser does not let the game keep saves.");
        }
        addEventListener("storage", ({ key }) => {
            if (key?.startsWith(prefix)) {
                // The event's own value is stale if this tab has written there since.
                this.#show(key.slice(prefix.length), localStorage.getItem(key));
            }
        });
        // The engine writes each file under a temporary name, and then renames it.
        fileSystem.rename = (from, to) => {
            this.#change(to, (name) => this.#store(name, fileSystem.readFile(from)));
            rename(from, to);
        };
        fileSystem.unlink = (path) => {
            this.#change(path, (name) => localStorage.removeItem(prefix + name));
            unlink(path);
        };
    }

    /** The names of the files that hold a save. */
    saves() {
        return this.#fileSystem.readdir(folder).filter((name) => name.endsWith(".json"));
    }

    /** @param {string} name */
    read(name) {
        return this.#fileSystem.readFile(folder + name);
    }

    /**
     * Puts a save into a slot of its own, and returns the slot.
     * @param {Uint8Array} bytes
     */
    add(bytes) {
        const slot = this.#freeSlot();
        this.#store(`${slot}.json`, bytes);
        this.#fileSystem.writeFile(`${folder}${slot}.json`, bytes);
        this.#onArrival();
        return slot;
    }

    #storedNames() {
        return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
    }

    #freeSlot() {
        const taken = new Set([...this.saves(), ...this.#storedNames()]);
        let slot = 1;
        while (taken.has(`${slot}.json`)) {
            ++slot;
        }
        return slot;
    }

    /**
     * Makes the engine's folder show an entry.
     * @param {string} name
     * @param {string | null} entry
     */
    #show(name, entry) {
        if (entry !== null) {
            const bytes = Uint8Array.from(entry.slice(entry.indexOf(":") + 1), (letter) => letter.charCodeAt(0));
            this.#fileSystem.writeFile(folder + name, bytes);
            this.#fileSystem.utime(folder + name, parseInt(entry), parseInt(entry));
            this.#onArrival();
        } else if (this.#fileSystem.readdir(folder).includes(name)) {
            this.#unlink(folder + name);
        }
    }

    /**
     * Makes a change to storage if `path` is one that lasts, and fails as a system call would.
     * @param {string} path
     * @param {(name: string) => void} change
     */
    #change(path, change) {
        try {
            if (path.startsWith(folder) && !path.endsWith(".tmp")) {
                change(path.slice(folder.length));
            }
        } catch (error) {
            const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
            // With no room for a backup, there may still be room for the save itself.
            if (!isFull || !path.endsWith(".bak")) {
                throw new this.#fileSystem.ErrnoError(isFull ? full : refused);
            }
        }
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     */
    #store(name, bytes) {
        const former = localStorage.getItem(prefix + name);
        if (name.endsWith(".json") && former !== null && former !== this.#known.get(name)) {
            const slot = this.#freeSlot();
            localStorage.setItem(`${prefix}${slot}.json`, former);
            this.#known.set(name, former);
            this.#show(`${slot}.json`, former);
            toast(`Another tab had saved there. Its save is now in slot ${slot}.`);
        }
        const entry = entryOf(bytes);
        localStorage.setItem(prefix + name, entry);
        this.#known.set(name, entry);
    }
}
