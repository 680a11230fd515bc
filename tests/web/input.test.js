import assert from "node:assert/strict";
import { test } from "node:test";
import { folderOf, serve, Tab } from "./harness.js";
import { newProfile, openYard, yardSite } from "./yard.js";

async function centreOf(tab, selector) {
    const { x, y, width, height } = await tab.page.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
}

/** Moves the mouse over the picture until that item of the open list is selected, and returns where it is. */
async function findItem(tab, item) {
    const { width, height } = tab.page.viewportSize();
    for (let y = height - 4; y > 0; y -= 6) {
        await tab.page.mouse.move(width / 4, y);
        await tab.ticks(2);
        const { list } = await tab.state();
        if (list.items[list.selected - 1] === item) {
            return [width / 4, y - 2];
        }
    }
    assert.fail(`the mouse never selected ${item}`);
}

test("a hidden tab pauses, lets go of keys, and takes up one that is still held", async (t) => {
    const { tab } = await openYard(t);
    const hide = (hidden) =>
        tab.page.evaluate((value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }, hidden);
    await tab.beginGame();
    await tab.page.keyboard.down("ArrowLeft");
    await tab.until((state) => state.player.position[0] < -0.1);
    await hide(true);
    const { tick } = await tab.state();
    await tab.frames(20);
    assert.equal((await tab.state()).tick, tick);

    await hide(false);
    await tab.ticks(15);
    const [x] = (await tab.state()).player.position;
    await tab.ticks(15);
    assert.equal((await tab.state()).player.position[0], x);
    // This is the key's repeat, since it was never let go.
    await tab.page.keyboard.down("ArrowLeft");
    await tab.until(`(state) => state.player.position[0] < ${x - 0.1}`);
});

test("a key reaches the game at once after the page's menu has closed", async (t) => {
    const { tab } = await openYard(t);
    await tab.until((state) => state.tick > 0 && state.list?.selected === 1);
    await tab.page.click("#more");
    await tab.page.evaluate(() => {
        const close = document.getElementById("close");
        close.focus();
        close.click();
        for (const type of ["keydown", "keyup"]) {
            document.activeElement.dispatchEvent(new KeyboardEvent(type, { code: "ArrowDown", bubbles: true }));
        }
    });
    await tab.ticks(3);
    assert.equal((await tab.state()).list.selected, 2);
});

test("keys and the wheel do not scroll the page round a frame", async (t) => {
    const outer = `<iframe src="/game/" width="400" height="225"></iframe><div style="height: 3000px"></div>`;
    const site = await serve({
        "/game/": yardSite,
        "/": folderOf({ "index.html": `<link rel="icon" href="data:,">${outer}` }),
    });
    const tab = await Tab.open(t, await newProfile(t), `${site.origin}/`, { waits: false });
    tab.frame = tab.page.frames()[1];
    await tab.ready();
    await tab.page.mouse.click(30, 30);
    await tab.beginGame();
    for (const key of ["ArrowDown", "Space", "PageDown", "End"]) {
        await tab.press(key);
    }
    await tab.page.mouse.wheel(0, 300);
    await tab.ticks(20);
    assert.ok((await tab.state()).log.some(({ id }) => id === "jump"));
    assert.equal(await tab.page.evaluate(() => window.scrollY), 0);
});

test("a gamepad chooses and walks, and stops when it is unplugged", async (t) => {
    const prepare = () => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        window.pad = { id: "A pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
        navigator.getGamepads = () => [window.pad, null];
    };
    const { tab } = await openYard(t, { prepare });
    await tab.until((state) => state.list);
    await tab.page.evaluate(() => (window.pad.buttons[2].pressed = true));
    await tab.until((state) => state.list === null);
    await tab.page.evaluate(() => (window.pad.axes[0] = -0.5));
    await tab.until((state) => state.player.position[0] < -0.3);
    await tab.page.evaluate(() => (window.pad.connected = false));
    await tab.ticks(15);
    const { position } = (await tab.state()).player;
    await tab.ticks(10);
    assert.deepEqual((await tab.state()).player.position, position);
});

test("on a phone a menu is tapped, and then a stick and buttons play the game together", async (t) => {
    const { tab, context } = await openYard(t, { hasTouch: true, viewport: { width: 640, height: 320 } });
    await tab.until((state) => state.list);
    const settings = await findItem(tab, "Settings");
    const newGame = await findItem(tab, "New game");
    await tab.page.mouse.click(...settings);
    await tab.until((state) => state.list.title === "Settings");
    await tab.press("Backspace");
    assert.ok(await tab.page.isHidden("#stick"));
    await tab.page.touchscreen.tap(...newGame);
    await tab.until((state) => state.list === null);
    await tab.ticks(40);

    await tab.page.tap('[data-action="interact"]');
    await tab.until((state) => state.dialogue?.choices?.length === 2);
    await tab.ticks(40);
    // The answers lie where the button for jumping was.
    await tab.page.touchscreen.tap(570, 283);
    await tab.until((state) => state.locks.length === 0);
    assert.equal((await tab.state()).flags.answer, "second");

    const fingers = await context.newCDPSession(tab.page);
    const touch = (type, ...touchPoints) => fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    const stick = { ...(await centreOf(tab, "#stick")), id: 1 };
    const tilted = { ...stick, x: stick.x - 25 };
    await touch("touchStart", stick);
    await touch("touchMove", tilted);
    await touch("touchStart", tilted, { ...(await centreOf(tab, '[data-action="jump"]')), id: 2 });
    await tab.until((state) => state.player.position[0] < -1 && state.log.some(({ id }) => id === "jump"));
    await touch("touchEnd");
});
