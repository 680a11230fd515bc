// Puts the game's files where the engine reads them. Those that only a map needs come when it is asked for.

import { bytesOf, withProgress } from "./downloads.js";
import { manifest } from "./manifest.js";
import { prepareIfSvg } from "./pictures.js";

export class GameFiles {
    #fileSystem;
    #partsOfMaps = new Map(manifest.maps);
    /** @type {Map<number, Promise<void>>} */
    #unpacking = new Map();
    /** @type {Set<number>} */
    #unpacked = new Set();

    /** @param {Promise<import("emscripten").FileSystem>} fileSystem */
    constructor(fileSystem) {
        this.#fileSystem = fileSystem;
    }

    /** Brings what the title screen needs. */
    async bringFirst() {
        await this.#bring(manifest.first);
        // The engine only checks that these are there; sound.js downloads each when it is to be played.
        for (const path of manifest.musicFiles) {
            await this.#write(path, new Uint8Array());
        }
    }

    bringAll() {
        return this.#bring(manifest.maps.flatMap(([, parts]) => parts));
    }

    /**
     * Returns whether a map's files are here, and sends for them if they are not.
     * @param {string} id
     */
    hasMap(id) {
        const parts = this.#partsOfMaps.get(id) ?? [];
        const unasked = parts.filter((number) => !this.#unpacking.has(number));
        if (unasked.length > 0) {
            void withProgress(unasked, this.#bring(unasked));
        }
        return parts.every((number) => this.#unpacked.has(number));
    }

    /** @param {number[]} parts */
    async #bring(parts) {
        for (const number of parts) {
            this.#unpacking.set(number, this.#unpacking.get(number) ?? this.#unpack(number));
        }
        await Promise.all(parts.map((number) => this.#unpacking.get(number)));
    }

    /** @param {number} number */
    async #unpack(number) {
        const bytes = await bytesOf(number);
        let end = 0;
        await Promise.all(
            manifest.parts[number].entries.flatMap(([path, size]) => {
                const file = bytes.subarray(end, (end += size));
                return [this.#write(path, file), prepareIfSvg(file)];
            }),
        );
        this.#unpacked.add(number);
    }

    /**
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    async #write(path, bytes) {
        const fileSystem = await this.#fileSystem;
        fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        fileSystem.writeFile(path, bytes);
    }
}
