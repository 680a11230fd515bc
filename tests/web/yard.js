// A game of two small maps, for the tests that need not wait for the sample.

import fs from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { folderOf, launchBrowser, pack, sample, serve, Tab } from "./harness.js";

const walls = [-7, 7].flatMap((at) => [
    `{ position = [${at}, 0, 0], size = [1, 9, 15], visible = false }`,
    `{ position = [0, 0, ${at}], size = [15, 9, 1], visible = false }`,
]);

export const square = (colour) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="${colour}"/></svg>`;

export const yardFiles = {
    "game.toml": `
        title = "Yard"
        id = "yard"
        start = { map = "yard" }
        flags = { saved = 0, answer = "" }
        actions.save = { name = "Save", keys = ["V"] }
        music.tune.file = "tune.ogg"`,
    "tune.ogg": fs.readFileSync(path.join(sample, "audio/title.ogg")),
    "maps/yard.toml": `
        music = "tune"
        scenery = [{ position = [0, -1, 0], size = [15, 1, 15], color = "#4a4" }, ${walls}]
        entity = [
            { id = "start", type = "spawn" },
            { id = "desk", type = "npc", position = [0, 0, -1.2], interact = { kind = "conversation", file = "desk.dialogue" } },
            { id = "east", type = "exit", map = "far", position = [5, 0, 0], size = [1, 3, 14] },
        ]`,
    "maps/far.toml": `
        scenery = [{ position = [0, -1, 0], size = [15, 1, 15], texture = "blue.svg" }, ${walls}]
        entity = [
            { id = "start", type = "spawn" },
            { id = "desk", type = "npc", position = [0, 0, -1.2], interact = { kind = "conversation", file = "desk.dialogue" } },
            { id = "west", type = "exit", map = "yard", position = [-5, 0, 0], size = [1, 3, 14] },
        ]`,
    "blue.svg": square("#00f"),
    "desk.dialogue":
        '~ start\nClerk: Which?\n- First\n\tset answer = "first"\n- Second\n\tset answer = "second"\n=> END\n',
    "scripts/saving.lua": `
        on("action", function()
          flags.saved = flags.saved + 1
          game.save()
        end)`,
};

export const yard = folderOf(yardFiles);
export const yardSite = pack(yard);
export const browser = await launchBrowser();
after(() => browser.close());

/** A browser's profile of its own. The window is small, since it is drawn in software. */
export async function newProfile(test, options = {}) {
    const context = await browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
    test.after(() => setImmediate(() => context.close().catch(() => {})));
    return context;
}

/** Opens the game at its title. `prepare` runs in the page before anything else. */
export async function openYard(test, { prepare, waits, ...options } = {}) {
    const site = await serve({ "/games/yard/": yardSite });
    const context = await newProfile(test, options);
    if (prepare) {
        await context.addInitScript(prepare);
    }
    const url = `${site.origin}/games/yard/`;
    return { site, context, url, tab: await Tab.open(test, context, url, { waits }) };
}
