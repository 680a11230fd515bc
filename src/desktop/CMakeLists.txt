find_package(CLI11 REQUIRED GLOBAL)

diorama_layer(desktop GLUE USES player LIBRARIES CLI11::CLI11)
target_compile_definitions(diorama_desktop PRIVATE DIORAMA_VERSION="${PROJECT_VERSION}")

# The program that `pack` ships. It has none of the author's tools.
add_executable(diorama-player main.cpp)
target_link_libraries(diorama-player PRIVATE diorama_desktop)
set_target_properties(diorama-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
