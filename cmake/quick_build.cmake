# Most of a build goes on parsing and instantiating the same library code for every file. So neighbouring files are
# compiled together, in batches small enough that touching one file still gives a program within seconds. Two files of
# one target must therefore not give one name to two private helpers.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

# SDL defines this for its users and the C library's headers look at it, so a precompiled header must have it too.
add_compile_definitions(_REENTRANT)

# Programs are compiled as the libraries are, so that one precompiled header serves both.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})

# GCC otherwise spends a tenth of its time collecting its own garbage. It then takes about 1 GB.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)

find_program(DIORAMA_MOLD mold)
if(DIORAMA_MOLD AND PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
    add_link_options(-fuse-ld=mold)
endif()

find_program(DIORAMA_CCACHE ccache)
if(DIORAMA_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # These let one checkout reuse what another has compiled, precompiled headers included.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${DIORAMA_CCACHE})
    add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
        "$<IF:$<CXX_COMPILER_ID:GNU>,-fpch-preprocess,SHELL:-Xclang -fno-pch-timestamp>")
endif()

# diorama_precompile(TARGET OWNER [HEADER...])
#
# The target OWNER compiles the headers, and others with the same flags use its result.
function(diorama_precompile target owner)
    if(target STREQUAL owner)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <array> <chrono> <cmath> <deque> <expected> <filesystem> <functional> <map> <memory> <optional>
            <ranges> <set> <span> <string> <variant> <vector> <fmt/format.h> ${ARGN})
    else()
        target_precompile_headers(${target} REUSE_FROM ${owner})
    endif()
endfunction()
