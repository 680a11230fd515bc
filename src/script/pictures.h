#pragma once

#include "content/game_definition.h"
#include "content/load/assets.h"

#include <unordered_map>

namespace diorama {

/// What scripts show by name, made ready on first use.
class Pictures {
public:
    struct Cutout {
        /// Is null for a character or an item that has no picture.
        SpriteRef sprite;
        Color tint;
    };

    explicit Pictures(std::shared_ptr<const GameDefinition> game)
        : game_(std::move(game)), assets_(game_->folder, diagnostics_) {}

    /// `name` is a character, an item or the path of a sprite. The error is a whole message.
    [[nodiscard]] std::expected<Cutout, std::string> find(const std::string& name);

private:
    [[nodiscard]] std::expected<Cutout, std::string> load(const std::string& name);

    std::shared_ptr<const GameDefinition> game_;
    Diagnostics diagnostics_;
    Assets assets_;
    /// Is only ever searched, so its order cannot show.
    std::unordered_map<std::string, Cutout> byName_;
};

} // namespace diorama
