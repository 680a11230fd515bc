pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(text REQUIRED IMPORTED_TARGET GLOBAL SDL2_ttf fontconfig harfbuzz)

diorama_layer(render USES world platform LIBRARIES PkgConfig::epoxy PkgConfig::sdl PkgConfig::text)
