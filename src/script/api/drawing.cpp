#include "script/api/drawing.h"

#include "base/text.h"

namespace diorama {

DrawingKit::Figure DrawingKit::figure(lua::Call& call, const std::string& name) {
    auto found = pictures_.find(name);
    if (!found) {
        call.fail(found.error());
    }
    return std::move(*found);
}

SpriteRef DrawingKit::portrait(lua::Call& call, const std::string& character, const std::string& name) const {
    const auto found = game_->characters.find(character);
    if (found == game_->characters.end()) {
        failUnknown(call, "character", character, idsOf(game_->characters));
    }
    const ById<SpriteRef>& portraits = found->second.portraits;
    if (!portraits.contains(name)) {
        failUnknown(call, "portrait", name, idsOf(portraits));
    }
    return portraits.at(name);
}

Color DrawingKit::color(lua::Call& call, std::string_view text) const {
    if (const std::optional<Color> written = parseColor(text)) {
        return *written;
    }
    for (const auto& [name, themed] : {std::pair("text", palette_.ink),
                                       {"faint", palette_.faintInk},
                                       {"accent", palette_.accent},
                                       {"panel", palette_.paper}}) {
        if (text == name) {
            return themed;
        }
    }
    call.fail(inQuotes(text) +
              R"( is not a colour; write "#rrggbb" or "#rrggbbaa", or "text", "faint", "accent" or "panel")");
}

Color DrawingKit::ink() const {
    return game_->theme.textColor || game_->theme.panel ? palette_.ink : Color::hex(0x33261f);
}

void requireRoom(lua::Call& call, const Canvas& canvas) {
    constexpr std::size_t mostThings = 10'000;
    if (canvas.items.size() + canvas.widgetCount >= mostThings) {
        call.fail("drawing is over the limit of 10,000 things in one tick");
    }
}

void requireShort(lua::Call& call, std::string_view text) {
    constexpr std::size_t longestText = 4096;
    if (text.size() > longestText) {
        call.fail("the text is over the limit of 4096 bytes");
    }
}

} // namespace diorama
