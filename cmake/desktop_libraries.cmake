# The libraries of the layers that the browser has too; web.cmake gives the same names. A tool's layer finds its own.
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# The C++ build of Lua throws its errors, so they run our destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)

find_path(DIORAMA_UTFCPP utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
add_library(utfcpp INTERFACE IMPORTED)
target_include_directories(utfcpp INTERFACE ${DIORAMA_UTFCPP})

if(DIORAMA_PLAYER)
    pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
    pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
    pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
    pkg_check_modules(sound REQUIRED IMPORTED_TARGET sdl2 sndfile samplerate ogg)
    pkg_check_modules(text REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi libunibreak libthai)
endif()
