import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { diorama, launchBrowser, newFolder, pack, runOnDesktop, sample, serve, source, Tab } from "./harness.js";

const site = await serve({ "/some/where/": pack(sample) });
const browser = await launchBrowser();
after(() => browser.close());

async function openSample(test) {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 } });
    return Tab.open(test, context, `${site.origin}/some/where/`);
}

function randomInput(seed, map) {
    const below = (count) => (seed = (seed * 48271) % 0x7fffffff) % count;
    const actions = "up down left right jump interact cancel ability ability2 switch".split(" ");
    const stick = () => `${(below(2001) - 1000) / 1000},${(below(2001) - 1000) / 1000}`;
    const line = () => `${1 + below(20)} ${actions[below(actions.length)]} move=${stick()} look=${stick()}\n`;
    return `@map ${map}\n@seed ${seed}\n${Array.from({ length: 200 }, line).join("")}`;
}

test("the player is under 1.5 MB gzipped", (t) => {
    const player = path.join(source, "build-web/player");
    const size = fs
        .readdirSync(player)
        .reduce((sum, name) => sum + gzipSync(fs.readFileSync(`${player}/${name}`)).length, 0);
    t.diagnostic(`${size} bytes`);
    assert.ok(size < 1_500_000, `${size} bytes`);
});

test("the title shows after under 5 MB, all from the game's own folder, and keys play the game", async (t) => {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 } });
    await context.addInitScript(() => {
        const fetchAlways = window.fetch;
        window.fetch = (...request) =>
            document.body.classList.contains("started") ? new Promise(() => {}) : fetchAlways(...request);
    });
    site.bytesSent = 0;
    const tab = await Tab.open(t, context, `${site.origin}/some/where/`);
    t.diagnostic(`${site.bytesSent} bytes`);
    assert.ok(site.bytesSent < 5_000_000, `${site.bytesSent} bytes`);
    assert.equal(await tab.page.title(), "Lantern Hollow");
    assert.ok((await tab.look()).colours > 5000);

    await tab.beginGame();
    while ((await tab.state()).locks.length > 0) {
        await tab.press("KeyE");
    }
    const [x] = (await tab.state()).player.position;
    await tab.page.keyboard.down("ArrowRight");
    await tab.until(`(state) => state.player.position[0] > ${x + 1}`);
    assert.ok((await tab.look()).colours > 5000);
    const elsewhere = tab.requests.filter(
        (url) => !url.startsWith(`${site.origin}/some/where/`) && !/^(blob|data):/.test(url),
    );
    assert.deepEqual(elsewhere, []);
});

test("the whole chapter, and random input on every map, replay to the desktop's state", async (t) => {
    const replays = newFolder();
    diorama("test", sample, "chapter", "--replays", replays);
    const chapter = fs.readdirSync(replays).map((name) => fs.readFileSync(path.join(replays, name), "utf8"));
    const maps = fs.readdirSync(path.join(sample, "maps")).map((name) => path.parse(name).name);
    assert.ok(chapter.some((input) => runOnDesktop(sample, input).flags.lantern_lit));

    const tab = await openSample(t);
    // The picture would take most of the time.
    await tab.page.evaluate(() => document.querySelector("dialog").showModal());
    for (const input of [...chapter, ...maps.map((map, index) => randomInput(index + 1, map))]) {
        assert.deepEqual(await tab.replay(input), runOnDesktop(sample, input));
    }
    await assert.rejects(tab.replay("3 sideways"), /replay:1.*sideways/);
    tab.faults.length = 0;
});
