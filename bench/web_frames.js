// xvfb-run -a -s "-screen 0 1280x800x24" tools/with-web-toolchain node bench/web_frames.js GAME
//
// Times a game's frames in Chromium at 1280 by 720, with the party standing where it arrives on each map. The column
// "standing" of bench/frames is the same view on the desktop. Both then draw through the system's OpenGL.

import fs from "node:fs";
import path from "node:path";
import { launchBrowser, newFolder, pack, serve, Tab } from "../tests/web/harness.js";

const game = newFolder();
fs.cpSync(process.argv[2], game, { recursive: true });
const maps = fs.readdirSync(`${game}/maps`).map((name) => path.parse(name).name);
fs.appendFileSync(`${game}/game.toml`, '\n[actions.next_map]\nname = "Next map"\nkeys = ["N"]\n');
fs.writeFileSync(
    `${game}/scripts/next_map.lua`,
    `local maps = { "${maps.join('", "')}" }
     function events.next_map() map.change(table.remove(maps, 1)) end
     on("action", function(name) if name == "next_map" then game.queue("next_map") end end)`,
);

const site = await serve({ "/": pack(game) });
const browser = await launchBrowser(["--use-angle=gl", "--ignore-gpu-blocklist", "--enable-gpu"], false);
const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
const opened = performance.now();
const tab = await Tab.open({ after() {} }, context, `${site.origin}/`);
console.log(`From the request to the title's first frame: ${Math.round(performance.now() - opened)} ms\n`);
console.log("| map | ms a frame, standing |\n|---|---|");

async function skipScene() {
    while ((await tab.state()).locks.length > 0) {
        await tab.press("KeyE");
    }
}

await tab.beginGame();
for (const map of maps) {
    await skipScene();
    await tab.press("KeyN");
    await tab.until(`(state) => state.map === "${map}"`);
    await skipScene();
    // Until the map's name has gone.
    await tab.ticks(240);
    const frames = 60;
    const start = performance.now();
    await tab.frames(frames);
    console.log(`| ${map} | ${((performance.now() - start) / frames).toFixed(1)} |`);
}
await browser.close();
