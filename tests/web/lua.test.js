// The browser's Lua is another build than the desktop's, for a machine with shorter pointers and another C library.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { folderOf, pack, runOnDesktop, Tab } from "./harness.js";
import { newProfile, yardFiles } from "./yard.js";

test("awkward Lua gives the desktop's answers and its hash", async (t) => {
    const game = folderOf({
        ...yardFiles,
        "scripts/awkward.lua": fs.readFileSync(`${import.meta.dirname}/awkward.lua`),
    });
    const tab = await Tab.open(t, await newProfile(t), `file://${pack(game, "html")}`);
    const input = "30\n";
    const [inBrowser, onDesktop] = [await tab.replay(input), runOnDesktop(game, input)];
    assert.ok(onDesktop.flags.answer.split("\n").length > 2000);
    assert.deepEqual(inBrowser.flags.answer.split("\n"), onDesktop.flags.answer.split("\n"));
    assert.equal(inBrowser.hash, onDesktop.hash);
});

test("a script that never waits is stopped at its line, and the game goes on", async (t) => {
    const script = `function events.spin()\nwhile true do end\nend\non("map_changed", function() game.queue("spin") end)`;
    const game = folderOf({ ...yardFiles, "scripts/loop.lua": script });
    const tab = await Tab.open(t, await newProfile(t), `file://${pack(game, "html")}`);
    const state = await tab.replay("20 left\n");
    assert.match(tab.faults.splice(0).join(), /scripts\/loop.lua:2.*stopped/);
    assert.ok(state.player.position[0] < -1);
});
