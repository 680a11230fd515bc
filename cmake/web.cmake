# How the layers are compiled for the browser. Their libraries are Debian's headers alone, or are left to the page.
add_compile_options(-fwasm-exceptions -Wno-version-check)
add_link_options(-fwasm-exceptions -Wno-version-check)
add_compile_definitions(FMT_HEADER_ONLY)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# The rest of /usr/include would hide Emscripten's C library.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(GLOB headers /usr/include/lua5.4/* /usr/include/*/lua5.4-deb-multiarch.h /usr/include/stb/* /usr/include/utf8cpp/*)
file(MAKE_DIRECTORY ${borrowed})
foreach(path /usr/include/fast_float /usr/include/fmt /usr/include/nlohmann /usr/include/toml++ ${headers})
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK ${path} ${borrowed}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${borrowed})

file(CONFIGURE OUTPUT stb.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include <stb_image.h>
#include <stb_image_write.h>
]])
add_library(stb STATIC ${PROJECT_BINARY_DIR}/stb.cpp)
target_compile_options(stb PRIVATE -O2)
add_library(PkgConfig::stb ALIAS stb)

foreach(library FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json utfcpp Threads::Threads PkgConfig::epoxy
        PkgConfig::fontconfig PkgConfig::lua PkgConfig::sdl PkgConfig::sound PkgConfig::text PkgConfig::tomlplusplus)
    add_library(${library} INTERFACE IMPORTED)
endforeach()
