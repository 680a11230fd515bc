diorama_layer(cli GLUE USES check desktop dev editor pack solve LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)

# The player is built into the program, so that `pack` works wherever that is copied. No compiler cache may come between,
# since it would not notice a new player.
add_custom_command(OUTPUT player_program.o
    COMMAND ${CMAKE_CXX_COMPILER} -c "-DPROGRAM=\"$<TARGET_FILE:diorama-player>\""
        ${CMAKE_CURRENT_SOURCE_DIR}/player_program.S -o player_program.o
    DEPENDS diorama-player player_program.S
    VERBATIM)
add_library(player_program STATIC ${CMAKE_CURRENT_BINARY_DIR}/player_program.o)
set_target_properties(player_program PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(diorama_cli PRIVATE player_program)

add_executable(diorama main.cpp)
target_link_libraries(diorama PRIVATE diorama_cli)
set_target_properties(diorama PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
