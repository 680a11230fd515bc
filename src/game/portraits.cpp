#include "game/portraits.h"

#include "base/text.h"

namespace diorama {

const Portraits* portraitsOf(const GameDefinition& game, const MapDefinition& map, std::string_view speaker) {
    const std::string name = lowercase(speaker);
    const Portraits* byName = nullptr;
    for (const auto& [id, character] : game.characters) {
        if (character.portraits.empty()) {
            continue;
        }
        if (lowercase(id) == name) {
            return &character.portraits;
        }
        byName = byName == nullptr && lowercase(character.name) == name ? &character.portraits : byName;
    }
    if (byName != nullptr) {
        return byName;
    }
    for (const std::string_view id : {speaker, std::string_view(name)}) {
        if (const auto entity = map.entityIndices.find(id); entity != map.entityIndices.end()) {
            const auto played = game.characters.find(map.entities[entity->second].character);
            if (played != game.characters.end() && !played->second.portraits.empty()) {
                return &played->second.portraits;
            }
        }
    }
    return nullptr;
}

const Portrait* portraitAmong(const Portraits& portraits, std::span<const std::string> tags) {
    for (const std::string& tag : tags) {
        if (const auto named = portraits.find(tag); named != portraits.end()) {
            return &*named;
        }
    }
    const auto usual = portraits.find("default");
    return usual != portraits.end() ? &*usual : nullptr;
}

const Portrait* portraitOf(const World& world, const dialogue::Utterance& utterance) {
    const Portraits* portraits = portraitsOf(*world.game, *world.map, utterance.speakerId);
    return portraits != nullptr ? portraitAmong(*portraits, utterance.tags) : nullptr;
}

} // namespace diorama
