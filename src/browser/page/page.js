// The page of a packed game: starts it, calls it once a frame, and offers `window.diorama`.

import { downloadInBackground } from "./downloads.js";
import { startEngine } from "./engine.js";
import { listenToKeyboard } from "./keyboard.js";
import { showFault, toast } from "./notices.js";
import { panel, setUpPanel } from "./panel.js";
import { listenToPointer } from "./pointer.js";
import { canvas } from "./screen.js";
import { SaveStorage } from "./storage.js";
import { listenToTouches } from "./touch.js";

/** How long a frame may go on with background work, in milliseconds from its start. */
const [busyInPlay, busyWhileLoading] = [8, 50];

/** @type {import("emscripten").BrowserGame | null} */
let game = null;

/** @param {string} fault */
function check(fault) {
    if (fault) {
        throw new Error(fault);
    }
}

/** @param {unknown} error */
function giveUp(error) {
    showFault(error instanceof Error ? error.message : "The game has stopped; it may have run out of memory.");
}

/**
 * Returns when the first picture has been drawn, and goes on until something throws.
 * @param {import("emscripten").Engine} engine
 * @param {import("emscripten").BrowserGame} game
 * @returns {Promise<void>}
 */
function runFrames(engine, game) {
    const context = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
    let hasRenderer = true;
    canvas.addEventListener("webglcontextlost", (event) => {
        // Only then does the browser bring it back.
        event.preventDefault();
        hasRenderer = false;
        game.loseContext();
        toast("The picture was lost. The game waits until it is back.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
        const fault = game.regainContext();
        hasRenderer = !fault;
        toast(fault);
    });

    /** @type {number | null} */
    let last = null;
    document.addEventListener("visibilitychange", () => (last = null));
    return new Promise((shown, fail) => {
        /** @param {number} now */
        const frame = (now) => {
            const start = performance.now();
            const isPaused = document.hidden || panel.open || !hasRenderer || context.isContextLost();
            try {
                if (!isPaused) {
                    game.frame((now - (last ?? now)) / 1000);
                    document.body.classList.toggle("choosing", game.isChoosing());
                    const end = start + (game.isLoading() ? busyWhileLoading : busyInPlay);
                    while (engine.runOneJob() && performance.now() < end);
                    if (!game.isLoading()) {
                        shown();
                    }
                }
                last = isPaused ? null : now;
                requestAnimationFrame(frame);
            } catch (error) {
                giveUp(error);
                fail(error);
                throw error;
            }
        };
        requestAnimationFrame(frame);
    });
}

async function start() {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
        throw new Error("This browser is too old for the game, or has WebAssembly turned off.");
    }
    if (!document.createElement("canvas").getContext("webgl2")) {
        throw new Error("This game needs WebGL 2, which this browser lacks or has turned off.");
    }
    listenToKeyboard();
    listenToPointer();
    listenToTouches();
    const { engine, files } = await startEngine();
    const started = new engine.BrowserGame();
    const storage = new SaveStorage(engine.FS, () => started.noticeNewSaves());
    check(started.start());
    game = started;
    setUpPanel(storage, started);
    await runFrames(engine, started);
    document.body.classList.add("started");
    void downloadInBackground();
    return { game: started, files };
}

const starting = start();
starting.catch(giveUp);

window.diorama = {
    ready: starting.then(() => {}),

    state: () => game && JSON.parse(game.state()),

    async replay(text) {
        const { game, files } = await starting;
        await files.bringAll();
        const replay = game.replay(text);
        try {
            check(replay.fault());
            for (let end = performance.now(); !replay.play(60);) {
                if (performance.now() > end + 200) {
                    await new Promise((resume) => setTimeout(resume));
                    end = performance.now();
                }
            }
            return JSON.parse(replay.state());
        } finally {
            replay.delete();
        }
    },
};
// The page has said why, so nobody need be listening.
window.diorama.ready.catch(() => {});
