import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf, pack, serve, Tab } from "./harness.js";
import { newProfile, openYard, square, yardFiles, yardSite } from "./yard.js";

const floor = [0.5, 0.95];

async function walkToTheFarMap(tab) {
    await tab.beginGame();
    await tab.page.keyboard.down("ArrowRight");
    await tab.until((state) => state.locks.includes("travel"));
    await tab.page.keyboard.up("ArrowRight");
}

/** Opens the game on a host at which, once the title shows, `gate` stands before every download. */
async function openBehind(t, gate) {
    const site = await serve({ "/": yardSite });
    const context = await newProfile(t);
    await context.addInitScript(() => {
        const fetchAtOnce = window.fetch;
        window.fetch = (url, options) =>
            fetchAtOnce(url, { ...options, headers: document.body.classList.contains("started") ? { Late: "1" } : {} });
    });
    site.gate = (request, response) => request.headers.late && gate(response);
    return Tab.open(t, context, `${site.origin}/`);
}

test("a slow map lengthens the black screen, with a progress bar, and no tick passes", async (t) => {
    const { promise: arrival, resolve: arrive } = Promise.withResolvers();
    const tab = await openBehind(t, () => arrival);
    await walkToTheFarMap(tab);
    await tab.frames(60);
    const waiting = await tab.state();
    await tab.frames(10);
    assert.deepEqual([waiting.map, (await tab.state()).tick], ["yard", waiting.tick]);
    assert.ok(await tab.page.isVisible("#progress"));
    assert.deepEqual((await tab.look(floor)).at, [[0, 0, 0, 255]]);

    arrive();
    await tab.until((state) => state.map === "far" && state.locks.length === 0);
    const [[red, , blue]] = (await tab.look(floor)).at;
    assert.ok(blue > 150 && red < 50);
    assert.ok(await tab.page.isHidden("#progress"));
});

test("a download that fails, or is the wrong one, says so and can be tried again", async (t) => {
    let answer = (response) => response.writeHead(503).end();
    const tab = await openBehind(t, (response) => answer(response));
    await walkToTheFarMap(tab);
    await tab.page.getByText("the server answered 503").waitFor();
    answer = (response) => response.end("<h1>Welcome to the hotel</h1>");
    await tab.page.click("#retry");
    await tab.page.getByText("something else came").waitFor();
    answer = () => {};
    await tab.page.click("#retry");
    await tab.until((state) => state.map === "far");
    tab.faults = tab.faults.filter((fault) => !fault.includes("503"));
});

test("the canvas follows the window and the pixel ratio, and goes to full screen", async (t) => {
    const { tab } = await openYard(t, { deviceScaleFactor: 1.5 });
    const size = () =>
        tab.page.evaluate(() => ["width", "height"].map((side) => document.querySelector("canvas")[side]));
    assert.deepEqual(await size(), [720, 405]);
    await tab.page.setViewportSize({ width: 300, height: 400 });
    await tab.frames(2);
    assert.deepEqual(await size(), [450, 600]);
    await tab.page.click("#full-screen");
    await tab.page.waitForFunction(() => document.fullscreenElement);
    await tab.beginGame();
});

test("a lost context comes back with the same picture, and the game waits meanwhile", async (t) => {
    const { tab } = await openYard(t);
    await tab.beginGame();
    await tab.ticks(60);
    const before = await tab.look(floor);
    await tab.page.evaluate(() => {
        window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
        window.loser.loseContext();
    });
    const { tick } = await tab.state();
    await tab.frames(10);
    assert.equal((await tab.state()).tick, tick);
    await tab.page.evaluate(() => window.loser.restoreContext());
    await tab.ticks(5);
    assert.deepEqual((await tab.look(floor)).at, before.at);
});

test("without WebGL 2 there is a plain message", async (t) => {
    const prepare = () => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
            return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
        };
    };
    const { tab } = await openYard(t, { prepare, waits: false });
    await assert.rejects(tab.ready(), /WebGL 2/);
    assert.match(await tab.page.innerText("#trouble"), /needs WebGL 2/);
});

test("sound starts on the first gesture", async (t) => {
    const prepare = () => {
        const { connect } = AudioNode.prototype;
        AudioNode.prototype.connect = function (next) {
            if (next instanceof AudioDestinationNode) {
                connect.call(this, (window.listener = new AnalyserNode(this.context)));
            }
            return connect.call(this, next);
        };
    };
    const { tab } = await openYard(t, { prepare });
    assert.equal(await tab.page.evaluate(() => window.listener), undefined);
    await tab.press("KeyZ");
    await tab.page.waitForFunction(() => {
        const samples = new Float32Array(2048);
        window.listener.getFloatTimeDomainData(samples);
        return samples.some((sample) => sample > 0.02);
    });
});

test("one file plays from the disk, with the game's icon and its title as text", async (t) => {
    const title = `</title></script><img src=x onerror=alert(1)> {{icon}} "é" &amp; <!--`;
    const game = folderOf({
        ...yardFiles,
        "game.toml": yardFiles["game.toml"].replace('"Yard"', JSON.stringify(title)) + '\npack.icon = "icon.svg"',
        "icon.svg": square("#f00"),
    });
    const tab = await Tab.open(t, await newProfile(t), `file://${pack(game, "html")}`);
    assert.equal(await tab.page.title(), title);
    assert.equal(await tab.page.locator("img").count(), 0);
    assert.match(await tab.page.getAttribute("link[rel=icon]", "href"), /^data:image\/png;base64,iVBOR/);
    await walkToTheFarMap(tab);
    await tab.until((state) => state.map === "far");
    assert.equal(tab.requests.filter((url) => !/^(blob|data):/.test(url)).length, 1);

    await tab.page.click("#more");
    await tab.page.click("summary");
    await tab.page.getByText(/Lua\.org.*fonts-comic-neue/s).waitFor();
});
