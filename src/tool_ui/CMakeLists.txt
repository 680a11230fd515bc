pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

diorama_layer(tool_ui GLUE USES render LIBRARIES PkgConfig::imgui PkgConfig::sdl PkgConfig::text ${CMAKE_DL_LIBS})
