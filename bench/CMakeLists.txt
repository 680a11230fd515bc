# Makes build/bench/NAME from NAME.cpp. Further arguments are libraries.
function(diorama_bench name)
    add_executable(bench_${name} ${name}.cpp)
    set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(bench_${name} PRIVATE fmt::fmt ${ARGN})
endfunction()

diorama_bench(mover diorama_content)
diorama_bench(guards diorama_world)
diorama_bench(chain diorama_game)

add_library(bench_houses STATIC ../tests/check/houses.cpp ../tests/support/temp_folder.cpp)
target_include_directories(bench_houses PUBLIC ../tests)
target_link_libraries(bench_houses PUBLIC diorama_check fmt::fmt)
diorama_bench(leaks bench_houses)
diorama_bench(search bench_houses)
