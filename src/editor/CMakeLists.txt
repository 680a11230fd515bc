diorama_layer(editor GLUE USES check dev LIBRARIES PkgConfig::epoxy PkgConfig::imgui PkgConfig::sdl Threads::Threads)
