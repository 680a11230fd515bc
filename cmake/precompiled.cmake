# Parsing the standard library is a third of a build, so it is done once. Not under ccache, which could then share
# nothing between checkouts.
if(CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
else()
    # SDL defines this for its users, and the C library's headers look at it.
    add_compile_definitions(_REENTRANT)
endif()

# diorama_precompile(TARGET OWNER [HEADER...])
#
# The target OWNER compiles the headers, and others with the same flags use its result.
function(diorama_precompile target owner)
    if(target STREQUAL owner)
        target_precompile_headers(${target} PRIVATE
            <algorithm> <array> <chrono> <cmath> <deque> <expected> <filesystem> <functional> <map> <memory> <optional>
            <set> <span> <string> <variant> <vector> <fmt/core.h> ${ARGN})
    elseif(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${owner})
    endif()
endfunction()
