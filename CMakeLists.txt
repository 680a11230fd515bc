cmake_minimum_required(VERSION 3.25)
project(diorama VERSION 0.1.0 LANGUAGES CXX)

option(DIORAMA_PLAYER "Build the window, the renderer and the diorama program; needs SDL2 and OpenGL" ${PROJECT_IS_TOP_LEVEL})
option(DIORAMA_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
set(DIORAMA_SANITIZERS "" CACHE STRING "A value for -fsanitize, such as address,undefined")

include(cmake/compiler.cmake)
include(cmake/precompiled.cmake)
include(cmake/layers.cmake)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(src)
include(cmake/library.cmake)

if(DIORAMA_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
    add_subdirectory(examples/embed)
endif()
