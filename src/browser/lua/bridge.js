// Starts Lua inside the engine's memory; share_memory.js explains why. Lua must only ever use the engine's allocator,
// since its own has just the gap below the engine's data.

/**
 * @typedef {object} LuaExports
 * @property {() => number} stackSave
 * @property {(pointer: number) => void} stackRestore
 * @property {(threw: number, value: number) => void} setThrew
 * @property {() => void} emscripten_stack_init
 * @property {() => void} __wasm_call_ctors
 */

/**
 * @param {WebAssembly.Module} code
 * @param {import("emscripten").Engine} engine
 */
export async function startLua(code, engine) {
    // Lua's errors and yields are this exception. It runs the destructors of the C++ that it passes through.
    const longJump = Symbol("longjmp");
    const noSuchCall = 52;

    /** @type {WebAssembly.ModuleImports} */
    const given = {
        memory: engine.wasmMemory,
        table: engine.wasmTable,
        emscripten_date_now: Date.now,
        environ_sizes_get: () => noSuchCall,
        _emscripten_throw_longjmp() {
            throw longJump;
        },
        /** @type {(index: number, first: number, second: number) => void} */
        invoke_vii(index, first, second) {
            const [ourStack, luaStack] = [engine.stackSave(), lua.stackSave()];
            try {
                engine.wasmTable.get(index)(first, second);
            } catch (thrown) {
                engine.stackRestore(ourStack);
                lua.stackRestore(luaStack);
                if (thrown !== longJump) {
                    throw thrown;
                }
                lua.setThrew(1, 0);
            }
        },
    };
    // The rest are files, clocks and processes, which the sandbox never opens.
    for (const { name } of WebAssembly.Module.imports(code)) {
        given[name] ??= () => {
            throw new Error(`Lua called ${name}`);
        };
    }

    const { exports } = await WebAssembly.instantiate(code, { env: given, wasi_snapshot_preview1: given });
    const lua = /** @type {LuaExports & WebAssembly.Exports} */ (exports);
    lua.emscripten_stack_init();
    lua.__wasm_call_ctors();
    engine.lua = lua;
}
