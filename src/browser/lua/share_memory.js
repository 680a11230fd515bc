// Neither Debian nor npm has Lua 5.4 in a form that Emscripten can link, but npm's wasmoon holds it as a finished
// WebAssembly module. This rewrites that module to use the engine's memory and function table in place of its own, so
// that Lua's C API works with plain pointers. Lua's data and stack end at byte 1,083,712 and its functions at 198, and
// the engine is linked to begin above both. bridge.js joins the two when the page starts.
//
// Usage: node share_memory.js WASMOON_WASM LUA_WASM IMPORTS_JS

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const [original, shared, imports] = process.argv.slice(2);
const binaryen = execFileSync("em-config", ["BINARYEN_ROOT"], { encoding: "utf8" }).trim() + "/bin";

const text = execFileSync(`${binaryen}/wasm-dis`, [original], { encoding: "utf8", maxBuffer: Infinity });
const borrowed = ' (import "env" "memory" (memory $0 1))\n (import "env" "table" (table $0 198 funcref))\n';
const input = text.replace(/^ \((memory|table) \$0 .*\n/gm, "").replace(/^ \(import/m, (first) => borrowed + first);
execFileSync(
    `${binaryen}/wasm-as`,
    [
        "-",
        "--enable-bulk-memory",
        "--enable-nontrapping-float-to-int",
        "--enable-sign-ext",
        "--enable-mutable-globals",
        "-o",
        shared,
    ],
    { input },
);

const functions = [...text.matchAll(/^ \(export "(lua\w+)"/gm)].map(([, name]) => name);
const entries = functions.map((name) => `${name}: (...values) => Module["lua"].${name}(...values),`);
writeFileSync(imports, `addToLibrary({\n${entries.join("\n")}\n});\n`);
