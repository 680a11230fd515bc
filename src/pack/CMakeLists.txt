pkg_check_modules(packing REQUIRED IMPORTED_TARGET libarchive libpng pugixml zlib)

diorama_layer(pack GLUE
    USES player project scan svg
    LIBRARIES nlohmann_json::nlohmann_json PkgConfig::packing ${CMAKE_DL_LIBS})
