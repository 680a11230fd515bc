#include "world/types/toolkit.h"

namespace diorama {

EntityRules spawnType() {
    EntityRules type{{"spawn", "Where the party arrives.", {.details = Entrance{}}}};
    type.isRegion = type.isPoint = true;
    type.keys.keys = {
        detailKey("walk_to", &Entrance::walkTo, "The party walks there as the map fades in.").is(Meaning::Point),
        detailKey("jump_to", &Entrance::jumpTo, "The party arrives there by a party jump.").is(Meaning::Point),
        detailKey("arc", &Entrance::arc, "Of that jump, which passes half of it above the straight line.").range(0)};
    type.finish = [](EntityDefinition& entity, const Node& keys, const GameDefinition&, Reader& reader) {
        if (entity.as<Entrance>()->walkTo && entity.as<Entrance>()->jumpTo) {
            reader.diagnostics.error(keys.find("jump_to")->where, R"(a spawn has "walk_to" or "jump_to", not both)");
        }
    };
    type.outline = Color::hex(0x7bf58a);
    return type;
}

} // namespace diorama
