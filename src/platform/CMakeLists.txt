pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig)

diorama_layer(platform USES base LIBRARIES PkgConfig::epoxy PkgConfig::fontconfig PkgConfig::sdl PkgConfig::stb)
