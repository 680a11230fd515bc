pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(text REQUIRED IMPORTED_TARGET GLOBAL freetype2 harfbuzz fribidi libunibreak libthai)

diorama_layer(render USES world platform LIBRARIES PkgConfig::epoxy PkgConfig::sdl PkgConfig::text)
