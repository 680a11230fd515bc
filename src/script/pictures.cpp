#include "script/pictures.h"

#include "base/text.h"
#include "content/keys/reader.h"

namespace diorama {

std::expected<Pictures::Cutout, std::string> Pictures::find(const std::string& name) {
    if (const auto known = byName_.find(name); known != byName_.end()) {
        return known->second;
    }
    auto loaded = load(name);
    if (loaded) {
        byName_.emplace(name, *loaded);
    }
    return loaded;
}

std::expected<Pictures::Cutout, std::string> Pictures::load(const std::string& name) {
    if (const auto found = game_->characters.find(name); found != game_->characters.end()) {
        const Character& character = found->second;
        return Cutout{character.sprite, character.sprite ? Color{} : character.color.value_or(Color::hex(0xe0805a))};
    }
    if (const auto item = game_->items.find(name); item != game_->items.end()) {
        return Cutout{fitted(item->second.icon, 1)};
    }
    if (!name.contains('.')) {
        std::vector<std::string> known = idsOf(game_->characters);
        std::ranges::move(idsOf(game_->items), std::back_inserter(known));
        return std::unexpected("unknown character or item " + inQuotes(name) + suggestion(name, known));
    }
    if (SpriteRef sprite = fitted(assets_.sprite(name, {}), 1)) {
        return Cutout{std::move(sprite)};
    }
    return std::unexpected(diagnostics_.all().back().message);
}

} // namespace diorama
