#include "world/types/entity_types.h"

#include "world/types/entity_rules.h"

/// Declares and calls the function that makes a type, so that the list below is the only place that names it.
#define DIORAMA_TYPE(make)                                                                                             \
    []() -> const EntityType& {                                                                                        \
        extern EntityRules make();                                                                                     \
        static const EntityRules rules = make();                                                                       \
        return rules;                                                                                                  \
    }()

namespace diorama {

EntityTypes entityTypes() {
    // In the order of the manual.
    static const std::vector<std::reference_wrapper<const EntityType>> types{
        // clang-format off
        DIORAMA_TYPE(spawnType),
        DIORAMA_TYPE(markerType),
        DIORAMA_TYPE(exitType),
        DIORAMA_TYPE(doorType),
        DIORAMA_TYPE(springType),
        DIORAMA_TYPE(npcType),
        DIORAMA_TYPE(enemyType),
        DIORAMA_TYPE(propType),
        DIORAMA_TYPE(triggerType),
        DIORAMA_TYPE(platformType),
        DIORAMA_TYPE(conveyorType),
        DIORAMA_TYPE(pickupType),
        DIORAMA_TYPE(switchType),
        DIORAMA_TYPE(plateType),
        DIORAMA_TYPE(cameraZoneType),
        DIORAMA_TYPE(checkpointType),
        DIORAMA_TYPE(hazardType),
        DIORAMA_TYPE(grassType),
        DIORAMA_TYPE(dropletType),
        DIORAMA_TYPE(lightType),
        DIORAMA_TYPE(particlesType),
        // clang-format on
    };
    return types;
}

const EntityType* findEntityType(std::string_view name) {
    return findEntityType(entityTypes(), name);
}

std::shared_ptr<const GameDefinition> loadGame(const GameFolder& folder, Diagnostics& diagnostics) {
    return loadGameWith(entityTypes(), folder, diagnostics);
}

std::shared_ptr<const GameDefinition> loadGame(const std::filesystem::path& folder, Diagnostics& diagnostics) {
    const GameFolder files(folder);
    if (const auto found = files.find("game.toml"); !found) {
        diagnostics.error({folder.string()}, "this is not a game's folder: " + found.error());
        return nullptr;
    }
    return loadGame(files, diagnostics);
}

} // namespace diorama
