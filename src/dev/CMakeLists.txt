diorama_layer(dev USES gui player LIBRARIES PkgConfig::imgui PkgConfig::sdl)
