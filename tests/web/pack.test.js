import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { folderOf, newFolder, pack, source } from "./harness.js";
import { square, yard, yardFiles } from "./yard.js";

const tryToPack = (game, ...options) =>
    spawnSync(path.join(source, "build/diorama"), ["pack", game, ...options], { encoding: "utf8" });

function manifestOf(site) {
    return JSON.parse(fs.readFileSync(`${site}/index.html`, "utf8").match(/id="manifest"[^>]*>([^<]*)/)[1]);
}

/** The bytes of each file in those parts, by its path. */
function filesIn(site, parts) {
    return new Map(
        parts.flatMap(({ file, entries }) => {
            const bytes = entries.length > 0 ? inflateSync(fs.readFileSync(`${site}/${file}`)) : null;
            let end = 0;
            return entries.map(([name, size]) => [name, bytes.subarray(end, (end += size))]);
        }),
    );
}

test("the zip has index.html on top, and few files however many the game has", () => {
    const extras = Object.fromEntries(Array.from({ length: 1100 }, (_, at) => [`extras/${at}.txt`, "x"]));
    const game = folderOf({
        ...yardFiles,
        ...extras,
        "game.toml": `${yardFiles["game.toml"]}\npack.include = ["extras"]`,
    });
    const names = execFileSync("cmake", ["-E", "tar", "tf", pack(game, "web", "--archive")], {
        encoding: "utf8",
    }).split("\n");
    assert.equal(names[0], "index.html");
    assert.ok(names.length < 20);
});

test("every map's own file comes before the title, since the player lists the maps as it starts", () => {
    const site = pack(yard);
    const { first, parts } = manifestOf(site);
    const names = first.flatMap((number) => parts[number].entries.map(([name]) => name));
    assert.ok(names.includes("/game/maps/far.toml"));
});

test("a game that itch.io would refuse is packed with a warning", () => {
    const tracks = Array.from({ length: 1000 }, (_, at) => at);
    const wave = (at) =>
        Buffer.from(
            `RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x04\0\0\0${1000 + at}`,
            "latin1",
        );
    const game = folderOf({
        ...yardFiles,
        ...Object.fromEntries(tracks.map((at) => [`${at}.wav`, wave(at)])),
        "game.toml": [yardFiles["game.toml"], ...tracks.map((at) => `music.track${at}.file = "${at}.wav"`)].join("\n"),
    });
    const { status, stderr } = tryToPack(game, "-o", `${newFolder()}/game.zip`, "--target", "web", "--archive");
    assert.equal(status, 0);
    assert.match(stderr, /itch.io will refuse this game: it has 10\d\d files, and the limit is 1000/);
});

test("an earlier pack is replaced, and no other file is", () => {
    for (const options of [
        ["--target", "web"],
        ["--target", "html"],
        ["--target", "web", "--archive"],
    ]) {
        const output = `${newFolder()}/out`;
        assert.equal(tryToPack(yard, "-o", output, ...options).status, 0);
        assert.equal(tryToPack(yard, "-o", output, ...options).status, 0);
        const mine = `${folderOf({ mine: "my own" })}/mine`;
        assert.equal(tryToPack(yard, "-o", mine, ...options).status, 1);
        assert.equal(fs.readFileSync(mine, "utf8"), "my own");
    }
});

test("an SVG ships without its editor's notes, or as a picture if browsers might draw it otherwise", () => {
    const inside = (more) => square("#00f").replace("</svg>", `${more}</svg>`);
    const pictures = {
        "blue.svg": inside(`<!-- secret --><metadata>secret</metadata><g id="secret" style="display:none"/>`).replace(
            "<svg",
            `<svg xmlns:inkscape="x" inkscape:export-filename="secret"`,
        ),
        "text.svg": inside(`<text y="8">secret</text>`),
        "clone.svg": inside(`<g display="none"><rect id="secret" width="4" height="4"/></g><use href="#secret"/>`),
    };
    const site = pack(
        folderOf({ ...yardFiles, ...pictures, "game.toml": `${yardFiles["game.toml"]}\npack.include = ["*.svg"]` }),
    );
    const files = filesIn(site, manifestOf(site).parts);
    const shipped = Object.keys(pictures).map((name) => files.get(`/game/${name}`).toString("latin1"));
    assert.deepEqual(
        shipped.map((bytes) => bytes.slice(1, 4)),
        ["svg", "PNG", "PNG"],
    );
    assert.ok(shipped.every((bytes) => !bytes.includes("secret")));
});

test("a map's file comes with the map, unless a script could use it elsewhere", () => {
    const isFirst = (script) => {
        const site = pack(folderOf({ ...yardFiles, "scripts/more.lua": script }));
        const { parts, first } = manifestOf(site);
        return filesIn(
            site,
            first.map((number) => parts[number]),
        ).has("/game/blue.svg");
    };
    assert.equal(isFirst(""), false);
    assert.equal(isFirst(`state.picture = "blu" .. "e.svg"`), true);
});
