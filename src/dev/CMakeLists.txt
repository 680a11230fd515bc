diorama_layer(dev USES player scan tool_ui LIBRARIES PkgConfig::imgui PkgConfig::sdl)
