# Only these two files of live reload, since the rest of it needs a window.
add_executable(soak main.cpp meddling.cpp roamer.cpp watch.cpp ../../src/dev/carry_over.cpp ../../src/dev/origin.cpp)
target_include_directories(soak PRIVATE ../../src)
target_link_libraries(soak PRIVATE diorama_game fmt::fmt)
diorama_precompile(soak diorama_base)
set_target_properties(soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_test(NAME Soak.TheStarterGameStandsRandomPlay COMMAND soak ${PROJECT_SOURCE_DIR}/share/starters/garden 6000)
set_tests_properties(Soak.TheStarterGameStandsRandomPlay PROPERTIES LABELS game)

# The soak must report `message` for a game of one square floor and that script.
function(diorama_soak_finds name side script message)
    set(game ${CMAKE_CURRENT_BINARY_DIR}/faulty/${name})
    file(WRITE ${game}/game.toml "start = { map = 'yard' }\n")
    file(WRITE ${game}/maps/yard.toml "scenery = [{ position = [0, -1, 0], size = [${side}, 1, ${side}] }]\n"
        "entity = [{ id = 'gate', type = 'spawn' }]\n")
    file(WRITE ${game}/scripts/main.lua "${script}\n")
    add_test(NAME Soak.Finds${name} COMMAND soak ${game} 30000)
    set_tests_properties(Soak.Finds${name} PROPERTIES PASS_REGULAR_EXPRESSION "${message}.* [1-9][0-9]* faults")
endfunction()

diorama_soak_finds(AFall 10 "" "yard: the leader fell out of the world")
diorama_soak_finds(AnErrorOnLoading 9000 "on('loaded', function() error('mislaid') end)" "main.lua:1: error: mislaid")
diorama_soak_finds(AStuckLock 9000
    "function events.nap() wait(1000) end on('map_changed', function() game.queue('nap') end)"
    "yard: the lock cutscene is stuck")
diorama_soak_finds(ALeak 9000
    "local kept = {} on('draw', function() kept[#kept + 1] = ('x'):rep(1000) end)"
    "memory grows in one sitting")
