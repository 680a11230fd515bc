# Makes build/bench/NAME from NAME.cpp. Further arguments are libraries.
function(diorama_bench name)
    add_executable(bench_${name} ${name}.cpp)
    set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(bench_${name} PRIVATE fmt::fmt ${ARGN})
endfunction()

diorama_bench(mover diorama_content)
diorama_bench(guards diorama_world)
diorama_bench(chain diorama_game)
