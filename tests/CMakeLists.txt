find_package(GTest REQUIRED)
include(GoogleTest)

add_library(test_support STATIC support/temp_folder.cpp)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC DIORAMA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising test bodies doubles the build and speeds up nothing: the work is done in the engine.
target_compile_options(test_support PUBLIC -O0)
target_link_libraries(test_support PUBLIC diorama_base fmt::fmt GTest::gmock GTest::gtest_main)

add_library(test_scene STATIC support/gltf_builder.cpp support/puppet.cpp support/scene.cpp)
target_link_libraries(test_scene PUBLIC test_support diorama_game)

# Makes NAME_tests from the folder NAME, which mirrors src/NAME. Further arguments are libraries.
function(diorama_tests name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE diorama_${name} test_support ${ARGN})
    diorama_precompile(${name}_tests base_tests <gmock/gmock.h> <gtest/gtest.h>)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name})
endfunction()

diorama_tests(base)
diorama_tests(script PkgConfig::lua)
diorama_tests(dialogue)
diorama_tests(content test_scene)
diorama_tests(physics)
diorama_tests(world test_scene)
diorama_tests(game test_scene diorama_scan)
diorama_tests(scan test_scene)
diorama_tests(library test_scene)
diorama_tests(check test_scene)

add_executable(allocation_tests allocation/steady_tick_test.cpp)
target_link_libraries(allocation_tests PRIVATE test_scene)
gtest_discover_tests(allocation_tests DISCOVERY_MODE PRE_TEST)

add_subdirectory(fuzz)

add_test(NAME Library.AProgramFindsTheInstalledPackageAndRunsAGame
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/library/use-library installed ${PROJECT_BINARY_DIR})

if(DIORAMA_PLAYER)
    add_library(test_svg OBJECT support/svg_rasterizer.cpp)
    target_link_libraries(test_svg PUBLIC diorama_render diorama_svg)

    diorama_tests(platform PkgConfig::sdl)
    diorama_tests(svg diorama_content)
    diorama_tests(audio PkgConfig::sound)
    diorama_tests(render test_scene test_svg PkgConfig::fontconfig)
    diorama_tests(ui test_scene test_svg diorama_scan)
    diorama_tests(dev test_scene test_svg)
    diorama_tests(player test_scene PkgConfig::sdl)
    diorama_tests(tool_ui PkgConfig::imgui PkgConfig::sdl)
    diorama_tests(project)
    include(project/end_to_end.cmake)
    foreach(layer cli editor)
        diorama_tests(${layer} test_scene test_svg)
        target_compile_definitions(${layer}_tests PRIVATE DIORAMA_BINARY_DIR="${PROJECT_BINARY_DIR}")
        add_dependencies(${layer}_tests diorama)
    endforeach()
endif()
