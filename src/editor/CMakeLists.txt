diorama_layer(editor GLUE USES dev solve LIBRARIES PkgConfig::epoxy PkgConfig::imgui PkgConfig::sdl Threads::Threads)
