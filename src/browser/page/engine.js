// Starts the engine, and gives it the parts of the page that it calls.

import createEngine from "emscripten";
import { startLua } from "../lua/bridge.js";
import { bytesOf, withProgress } from "./downloads.js";
import { GameFiles } from "./game_files.js";
import { pollGamepads } from "./gamepads.js";
import { takeEvents } from "./input_queue.js";
import { keyboard } from "./keyboard.js";
import { manifest } from "./manifest.js";
import { pictures } from "./pictures.js";
import { screen } from "./screen.js";
import { Sound } from "./sound.js";
import { addFonts, text } from "./text.js";
import { showButtons } from "./touch.js";

/** @param {number} part */
async function compile(part) {
    return WebAssembly.compile(await bytesOf(part));
}

async function instantiate() {
    const [code, lua] = await Promise.all([compile(manifest.engine), compile(manifest.lua)]);
    /** @type {import("emscripten").Engine} */
    const engine = await new Promise((give, fail) => {
        createEngine({
            // These are scripts' prints and the engine's messages, which say themselves if they are errors.
            printErr: (line) => (/\berror: /.test(line) ? console.error(line) : console.log(line)),
            instantiateWasm: (imports, use) => void WebAssembly.instantiate(code, imports).then(use, fail),
        }).then(give, fail);
    });
    await startLua(lua, engine);
    return engine;
}

/** Returns once all that the title screen needs is in place. */
export async function startEngine() {
    const sound = new Sound();
    const starting = instantiate();
    const files = new GameFiles(starting.then(({ FS }) => FS));
    const first = [manifest.engine, manifest.lua, ...manifest.first];
    const [engine] = await withProgress(first, Promise.all([starting, files.bringFirst()]));
    await addFonts(engine.FS);

    const input = {
        showButtons,
        takeEvents() {
            if (pollGamepads()) {
                sound.wake();
            }
            return takeEvents();
        },
    };
    engine.page = { files, input, keyboard, pictures, screen, sound, text };
    return { engine, files };
}
