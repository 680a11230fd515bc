# The player for browsers. `pack` finds what this leaves in build-web/player, and needs no compiler.
set(player ${PROJECT_BINARY_DIR}/player)
set(packages ${PROJECT_SOURCE_DIR}/node_modules)
file(MAKE_DIRECTORY ${player})

add_custom_command(OUTPUT ${player}/lua.wasm lua_imports.js
    COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/lua/share_memory.js
        ${packages}/wasmoon/dist/glue.wasm ${player}/lua.wasm lua_imports.js
    DEPENDS lua/share_memory.js ${packages}/wasmoon/dist/glue.wasm)
add_custom_target(lua_for_web DEPENDS lua_imports.js)

diorama_layer(browser USES player)
# These are much code that little of a frame's time is spent in.
foreach(layer content dialogue game player script ui)
    target_compile_options(diorama_${layer} PRIVATE -Oz)
endforeach()
add_executable(engine main.cpp)
add_dependencies(engine lua_for_web)
target_link_libraries(engine PRIVATE diorama_browser embind)
set(lua_imports ${CMAKE_CURRENT_BINARY_DIR}/lua_imports.js)
set_target_properties(engine PROPERTIES SUFFIX .mjs LINK_DEPENDS ${lua_imports})
target_link_options(engine PRIVATE
    --no-entry -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    -sINCOMING_MODULE_JS_API=instantiateWasm,printErr
    -sEXPORTED_RUNTIME_METHODS=FS,stackSave,stackRestore,wasmMemory,wasmTable
    # Lua lives below these two; see lua/share_memory.js.
    -sGLOBAL_BASE=2097152 -sTABLE_BASE=256 --js-library=${lua_imports})

file(GLOB page CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${player}/engine.wasm ${player}/page.js ${player}/page.css ${player}/page.html
    COMMAND esbuild ${CMAKE_CURRENT_SOURCE_DIR}/page/page.js ${CMAKE_CURRENT_SOURCE_DIR}/page/page.css --bundle --minify
        --alias:emscripten=./engine.mjs --define:import.meta.url=location.href --outdir=${player} --log-level=warning
    COMMAND ${CMAKE_COMMAND} -E copy engine.wasm ${CMAKE_CURRENT_SOURCE_DIR}/page/page.html ${player}
    DEPENDS engine ${page} lua/bridge.js)
add_custom_target(web_player ALL DEPENDS ${player}/engine.wasm)

set(system ${EMSCRIPTEN_ROOT_PATH}/system/lib)
set(notices "")
set(names Diorama "Lua, as built by wasmoon" Lua Emscripten musl libc++)
set(paths ${PROJECT_SOURCE_DIR}/LICENSE ${packages}/wasmoon/LICENSE /usr/share/doc/liblua5.4-dev/copyright
    ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${system}/libc/musl/COPYRIGHT ${system}/libcxx/LICENSE.TXT)
foreach(package libfast-float-dev libfmt-dev libstb-dev libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev)
    list(APPEND names ${package})
    list(APPEND paths /usr/share/doc/${package}/copyright)
endforeach()
foreach(name path IN ZIP_LISTS names paths)
    file(READ ${path} notice)
    string(APPEND notices "==== ${name} ====\n\n${notice}\n")
endforeach()
file(CONFIGURE OUTPUT ${player}/licences.txt CONTENT "@notices@" @ONLY)
