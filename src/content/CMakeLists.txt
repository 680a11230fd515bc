diorama_layer(content HEAVY
    USES base dialogue physics
    LIBRARIES nlohmann_json::nlohmann_json PkgConfig::stb PkgConfig::tomlplusplus)
