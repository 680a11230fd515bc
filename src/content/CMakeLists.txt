find_package(nlohmann_json REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)

diorama_layer(content
    USES base
    LIBRARIES nlohmann_json::nlohmann_json PkgConfig::stb PkgConfig::tinygltf PkgConfig::tomlplusplus)
