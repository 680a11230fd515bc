find_package(CLI11 REQUIRED)

diorama_layer(cli USES check dev editor project svg LIBRARIES CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(diorama_cli PRIVATE DIORAMA_VERSION="${PROJECT_VERSION}")

add_executable(diorama main.cpp)
target_link_libraries(diorama PRIVATE diorama_cli)
set_target_properties(diorama PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
