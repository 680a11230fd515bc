#include "game/place_names.h"

#include "content/load/toml.h"

namespace diorama {

Reference placeName(const GameDefinition& game, const std::string& mapId) {
    Diagnostics ignored;
    const Node keys =
        overlaid(game.mapDefaults, readToml(game.folder, "maps/" + mapId + ".toml", ignored).value_or(Node{}));
    const Node* name = keys.find("name");
    const auto* text = name != nullptr ? name->as<std::string>() : nullptr;
    return text != nullptr ? Reference{*text, name->where} : Reference{};
}

} // namespace diorama
