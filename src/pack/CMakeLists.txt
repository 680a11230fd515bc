pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng zlib)

diorama_layer(pack USES project render scan svg LIBRARIES nlohmann_json::nlohmann_json PkgConfig::png ${CMAKE_DL_LIBS})
