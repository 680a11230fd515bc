# Only `tools/build release benchmarks` builds these.
add_custom_target(benchmarks)

# Makes build/bench/NAME from NAME.cpp. Further arguments are libraries.
function(diorama_bench name)
    add_executable(bench_${name} ${name}.cpp)
    set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(bench_${name} PRIVATE fmt::fmt ${ARGN})
    diorama_precompile(bench_${name} diorama_base)
    add_dependencies(benchmarks bench_${name})
endfunction()

add_library(bench_course STATIC course.cpp)
diorama_bench(mover bench_course diorama_content)

find_package(Bullet MODULE QUIET)
if(BULLET_FOUND)
    diorama_bench(mover_bullet bench_course ${BULLET_LIBRARIES})
    target_include_directories(bench_mover_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
endif()

find_package(Jolt CONFIG QUIET)
if(Jolt_FOUND)
    diorama_bench(mover_jolt bench_course Jolt::Jolt)
    # The package asks for its profiler and debug drawing in a release, though its library is built without them.
    target_compile_options(bench_mover_jolt PRIVATE -fno-rtti -UJPH_PROFILE_ENABLED -UJPH_DEBUG_RENDERER)
    set_target_properties(bench_mover_jolt PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

add_library(bench_support STATIC terrain.cpp ../tests/support/temp_folder.cpp)
target_include_directories(bench_support PUBLIC ../tests)
target_link_libraries(bench_support PUBLIC bench_course diorama_base fmt::fmt)

diorama_bench(guards bench_support diorama_world)
diorama_bench(chain diorama_game)

add_library(bench_houses STATIC ../tests/check/houses.cpp)
target_link_libraries(bench_houses PUBLIC bench_support diorama_check)
diorama_bench(leaks bench_houses)
diorama_bench(search bench_houses)
diorama_bench(routes bench_houses)
diorama_bench(chapter bench_support diorama_check)

if(DIORAMA_PLAYER)
    diorama_bench(frames diorama_player test_svg epoxy)
    diorama_bench(spawning bench_support diorama_ui test_svg)
    diorama_bench(rigs diorama_ui test_scene test_svg epoxy)
    # The tests' support turns optimisation off, and the precompiled header was made with it on.
    set_target_properties(bench_rigs PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    diorama_bench(lists bench_support diorama_ui)
    diorama_bench(reload diorama_dev test_svg)
    diorama_bench(nudge diorama_editor test_svg)
    diorama_bench(scaling bench_support diorama_check diorama_ui test_svg epoxy)
    target_sources(bench_scaling PRIVATE scaling_drawing.cpp scaling_games.cpp)
endif()
