import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { folderOf, newFolder, pack, runOnDesktop, serve, Tab } from "./harness.js";
import { newProfile, openYard, yard, yardFiles, yardSite } from "./yard.js";

const savesLogged = async (tab) => (await tab.state()).log.filter(({ kind }) => kind === "save").length;

async function continueGame(tab) {
    await tab.choose("Continue");
    await tab.press("Enter");
    await tab.until((state) => state.list === null);
    return tab.state();
}

async function exportSaves(tab) {
    const folder = newFolder();
    await tab.page.click("#more");
    for (const button of await tab.page.locator("#saves button").all()) {
        const [download] = await Promise.all([tab.page.waitForEvent("download"), button.click()]);
        await download.saveAs(path.join(folder, download.suggestedFilename()));
    }
    await tab.page.click("#close");
    return folder;
}

test("a save lasts across a reload, on a map that must be downloaded, and another game does not see it", async (t) => {
    const other = folderOf({
        ...yardFiles,
        "game.toml": yardFiles["game.toml"].replace('id = "yard"', 'id = "yard2"'),
    });
    const site = await serve({ "/yard/": yardSite, "/other/": pack(other) });
    const profile = await newProfile(t);
    const tab = await Tab.open(t, profile, `${site.origin}/yard/`);
    await tab.beginGame();
    await tab.page.keyboard.down("ArrowRight");
    await tab.until((state) => state.map === "far" && state.locks.length === 0);
    await tab.page.keyboard.up("ArrowRight");
    await tab.press("KeyV");
    assert.equal(await savesLogged(tab), 1);

    await tab.page.reload();
    await tab.ready();
    const { map, flags } = await continueGame(tab);
    assert.deepEqual([map, flags.saved], ["far", 1]);

    await tab.page.goto(`${site.origin}/other/`);
    await tab.ready();
    await tab.until((state) => state.list);
    assert.deepEqual((await tab.state()).list.items, ["New game", "Settings"]);
});

test("where storage is full, a save fails aloud and the last one stays", async (t) => {
    const { tab } = await openYard(t);
    await tab.beginGame();
    await tab.press("KeyV");
    await tab.page.evaluate(() => {
        Storage.prototype.setItem = () => {
            throw new DOMException("", "QuotaExceededError");
        };
    });
    await tab.press("KeyV");
    assert.match(tab.faults.pop(), /could not be saved.*no space left/);
    assert.equal(await savesLogged(tab), 1);
    assert.equal(runOnDesktop(yard, "1", "--saves", await exportSaves(tab), "--load", "1").flags.saved, 1);
});

test("where storage is refused, the player is told at once and at each save", async (t) => {
    const prepare = () =>
        Object.defineProperty(window, "localStorage", {
            get() {
                throw new DOMException("", "SecurityError");
            },
        });
    const { tab } = await openYard(t, { prepare });
    assert.match(await tab.page.textContent("#toast"), /does not let the game keep saves/);
    await tab.beginGame();
    await tab.press("KeyV");
    assert.match(tab.faults.pop(), /could not be saved/);
    assert.equal(await savesLogged(tab), 0);
});

test("two tabs that save to one slot keep both saves", async (t) => {
    const { tab, context, url } = await openYard(t);
    const second = await Tab.open(t, context, url);
    await tab.beginGame();
    await second.beginGame();
    await tab.press("KeyV");
    await tab.press("KeyV");
    await second.press("KeyV");
    const saves = await exportSaves(second);
    const counts = ["1", "2"].map((slot) => runOnDesktop(yard, "1", "--saves", saves, "--load", slot).flags.saved);
    assert.deepEqual(counts.sort(), [1, 2]);
});

test("the desktop's save is imported into a slot of its own, and any other file is refused", async (t) => {
    const saves = newFolder();
    runOnDesktop(yard, "@map far\n@flag saved=41\n1 save\n5", "--saves", saves);
    const moon = folderOf({
        "game.toml": 'start.map = "moon"',
        "maps/moon.toml": 'scenery = [{ position = [0, -1, 0] }]\nentity = [{ id = "start", type = "spawn" }]',
        "scripts/save.lua": "on('map_changed', function() game.save() end)",
    });
    const savesOfMoon = newFolder();
    runOnDesktop(moon, "60", "--saves", savesOfMoon);
    const { tab } = await openYard(t);
    await tab.page.click("#more");
    for (const [text, answer] of [
        ["{}", /cannot be imported/],
        [fs.readFileSync(`${savesOfMoon}/1.json`), /of another game/],
        [fs.readFileSync(`${saves}/1.json`), /is now save 1/],
    ]) {
        await tab.page.setInputFiles("#chooser", { name: "1.json", mimeType: "text/plain", buffer: Buffer.from(text) });
        await tab.page.getByText(answer).waitFor();
    }
    await tab.page.click("#close");
    const { map, flags } = await continueGame(tab);
    assert.deepEqual([map, flags.saved], ["far", 42]);
});
