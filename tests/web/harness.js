// What the browser's tests share: packing a game, serving it, and opening it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

export const source = path.resolve(import.meta.dirname, "../..");
export const sample = path.join(source, "examples/lantern-hollow");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "diorama-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

export function diorama(...words) {
    return execFileSync(path.join(source, "build/diorama"), words, { encoding: "utf8", maxBuffer: Infinity });
}

export function newFolder() {
    return fs.mkdtempSync(path.join(scratch, "case-"));
}

/** Writes files, given by their paths, into a new folder. */
export function folderOf(files) {
    const folder = newFolder();
    for (const [name, text] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
        fs.writeFileSync(path.join(folder, name), text);
    }
    return folder;
}

export function pack(game, target = "web", ...options) {
    const output = path.join(newFolder(), target === "html" ? "game.html" : "site");
    diorama("pack", game, "-o", output, "--target", target, ...options);
    return output;
}

/** The desktop's last state for an input file's text. */
export function runOnDesktop(game, input, ...options) {
    return JSON.parse(diorama("run", game, "--input", path.join(folderOf({ input }), "input"), ...options));
}

export function launchBrowser(args = [], headless = true) {
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    return chromium.launch({ executablePath, headless, args: ["--autoplay-policy=user-gesture-required", ...args] });
}

/**
 * Serves folders under the paths that name them, as the plainest host would: with no compression, and no type for
 * anything but a page. A request waits for `site.gate`, which may also answer it.
 */
export async function serve(folders) {
    const site = { bytesSent: 0, gate: async () => {} };
    const server = http.createServer(async (request, response) => {
        await site.gate(request, response);
        const prefix = Object.keys(folders).find((each) => request.url.startsWith(each)) ?? "";
        const file = path.join(folders[prefix] ?? scratch, request.url.slice(prefix.length) || "index.html");
        if (!response.writableEnded) {
            const bytes = fs.existsSync(file) ? fs.readFileSync(file) : null;
            site.bytesSent += bytes?.length ?? 0;
            response.writeHead(bytes ? 200 : 404, file.endsWith(".html") ? { "Content-Type": "text/html" } : {});
            response.end(bytes);
        }
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    server.unref();
    site.origin = `http://127.0.0.1:${server.address().port}`;
    return site;
}

/** A game in a tab. Any error in the page or its console fails the test, unless it is taken from `faults`. */
export class Tab {
    static async open(test, context, url, { waits = true } = {}) {
        const tab = new Tab();
        tab.page = tab.frame = await context.newPage();
        tab.page.setDefaultTimeout(60_000);
        tab.faults = [];
        tab.requests = [];
        tab.page.on("pageerror", (error) => tab.faults.push(error.message));
        tab.page.on("request", (request) => tab.requests.push(request.url()));
        tab.page.on("console", (message) => {
            if (message.type() === "error" || /INVALID_|cannot (play|use)/.test(message.text())) {
                tab.faults.push(message.text());
            }
        });
        test.after(async () => {
            await tab.page.close();
            assert.deepEqual(tab.faults, []);
        });
        await tab.page.goto(url);
        if (waits) {
            await tab.ready();
        }
        return tab;
    }

    ready() {
        return this.frame.evaluate(() => window.diorama.ready);
    }

    state() {
        return this.frame.evaluate(() => window.diorama.state());
    }

    replay(input) {
        return this.frame.evaluate((text) => window.diorama.replay(text), input);
    }

    /** Waits until a function of the state holds. */
    until(condition) {
        return this.frame.waitForFunction(`(${condition})(window.diorama.state())`, null, { polling: 50 });
    }

    async ticks(count) {
        await this.until(`(state) => state.tick >= ${(await this.state()).tick + count}`);
    }

    frames(count) {
        return this.frame.evaluate(async (left) => {
            while (left-- > 0) {
                await new Promise(requestAnimationFrame);
            }
        }, count);
    }

    async press(key) {
        await this.page.keyboard.press(key);
        await this.ticks(3);
    }

    /** Chooses an item of the open list with the keys. */
    async choose(item) {
        await this.until(`(state) => state.list?.items.some((text) => text.includes(${JSON.stringify(item)}))`);
        // A title that has not been shown yet takes no press.
        await this.until((state) => state.tick > 0);
        for (let list; !(list = (await this.state()).list).items[list.selected - 1].includes(item);) {
            await this.press("ArrowDown");
        }
        await this.press("Enter");
    }

    async beginGame() {
        await this.choose("New game");
        await this.until((state) => state.list === null);
    }

    /** Takes a screenshot, and gives how many colours it has and the colour at each of some shares of its size. */
    async look(...places) {
        const png = (await this.page.screenshot()).toString("base64");
        return this.page.evaluate(
            async ([png, places]) => {
                const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
                const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
                context.drawImage(image, 0, 0);
                const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
                const at = ([x, y]) => [...context.getImageData(x * image.width, y * image.height, 1, 1).data];
                return { colours: new Set(pixels).size, at: places.map(at) };
            },
            [png, places],
        );
    }
}
