diorama_layer(dev USES gui player scan LIBRARIES PkgConfig::imgui PkgConfig::sdl)
