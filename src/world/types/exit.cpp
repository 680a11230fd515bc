#include "world/types/toolkit.h"

namespace diorama {

EntityRules exitType() {
    EntityRules type{
        {"exit", "Leads to another map.", {.details = WayOut{}, .size = {2, 2, 2}, .place = Place::Everywhere}}};
    type.keys.keys = {
        detailKey("map", &WayOut::map, "The map that it leads to.").required(),
        detailKey("spawn", &WayOut::spawn, "Default: that map's first."),
        detailKey("walk_to", &WayOut::walkTo, "The party walks there as the map fades out.").is(Meaning::Point)};
    type.finish = [](EntityDefinition& entity, const Node&, const GameDefinition& game, Reader& reader) {
        // Only a warning, so that a map can be played before its neighbours are made.
        if (const Reference& map = entity.as<WayOut>()->map;
            map && !std::ranges::binary_search(game.mapIds, map.name)) {
            reader.diagnostics.warning(map.where,
                                       "there is no map " + inQuotes(map.name) + suggestion(map.name, game.mapIds));
        }
    };
    type.outline = Color::hex(0x8f9bff);
    return gateType<WayOut>(std::move(type), Zone::Travel);
}

} // namespace diorama
