diorama_layer(content HEAVY
    USES base dialogue physics
    LIBRARIES nlohmann_json::nlohmann_json PkgConfig::stb PkgConfig::tomlplusplus)

# The kits are built in, so that every host has them.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/kits/*)
list(TRANSFORM names PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
diorama_embed(content content/kits/kit.h builtInKitFiles NAMES ${names} PATHS ${paths})
