#include "game/portraits.h"

#include "base/text.h"
#include "world/shaping.h"

namespace diorama {

const Portraits* portraitsOf(const GameDefinition& game, std::string_view speaker) {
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
    return byName;
}

const Portraits* portraitsOf(const World& world, std::string_view speaker) {
    if (const Portraits* own = portraitsOf(*world.game, speaker)) {
        return own;
    }
    const std::optional<EntityIndex> exact = findEntity(world, speaker);
    const std::optional<EntityIndex> entity = exact ? exact : findEntity(world, lowercase(speaker));
    return entity ? portraitsOf(*world.game, world.entities[*entity].character) : nullptr;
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
    const Portraits* portraits = portraitsOf(world, utterance.speakerId);
    return portraits != nullptr ? portraitAmong(*portraits, utterance.tags) : nullptr;
}

} // namespace diorama
