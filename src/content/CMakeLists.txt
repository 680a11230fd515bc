find_package(nlohmann_json REQUIRED GLOBAL)
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

diorama_layer(content HEAVY
    USES base dialogue physics
    LIBRARIES nlohmann_json::nlohmann_json PkgConfig::stb PkgConfig::tomlplusplus)
