diorama_layer(platform DESKTOP sdl
    USES base
    LIBRARIES PkgConfig::epoxy PkgConfig::fontconfig PkgConfig::sdl PkgConfig::stb)
