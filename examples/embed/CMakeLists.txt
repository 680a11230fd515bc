cmake_minimum_required(VERSION 3.25)
project(embed LANGUAGES CXX)

set(DIORAMA_URL "" CACHE STRING "A git repository to build Diorama from, in place of an installed one")
set(DIORAMA_TAG main CACHE STRING "The commit or tag to take from it")

if(DIORAMA_URL)
    include(FetchContent)
    FetchContent_Declare(diorama GIT_REPOSITORY ${DIORAMA_URL} GIT_TAG ${DIORAMA_TAG})
    FetchContent_MakeAvailable(diorama)
elseif(NOT TARGET diorama::core)
    find_package(diorama 0.1 REQUIRED)
endif()

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE diorama::core)
