diorama_layer(dev GLUE USES player scan tool_ui LIBRARIES PkgConfig::imgui PkgConfig::sdl)
