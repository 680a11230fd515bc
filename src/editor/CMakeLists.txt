pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

diorama_layer(editor USES check dev LIBRARIES PkgConfig::epoxy PkgConfig::imgui PkgConfig::sdl Threads::Threads)
