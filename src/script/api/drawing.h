#pragma once

#include "content/palette.h"
#include "script/api/api.h"

namespace diorama {

/// The pictures and colours that scripts draw by name. A name that it lacks fails the call.
class DrawingKit {
public:
    using Figure = Pictures::Cutout;

    explicit DrawingKit(Scripts& scripts)
        : game_(scripts.world.game), palette_(Palette::of(game_->theme)), pictures_(scripts.pictures) {}

    /// Takes a character, an item or a path, and makes it ready on first use.
    [[nodiscard]] Figure figure(lua::Call& call, const std::string& name);
    [[nodiscard]] SpriteRef portrait(lua::Call& call, const std::string& character, const std::string& name) const;
    /// Takes "#rrggbb" and the like, or the name of one of the theme's colours.
    [[nodiscard]] Color color(lua::Call& call, std::string_view text) const;
    /// The colour of text and lines that are given none.
    [[nodiscard]] Color ink() const;

private:
    std::shared_ptr<const GameDefinition> game_;
    Palette palette_;
    Pictures& pictures_;
};

/// No coordinate or length on the sheet is larger.
inline constexpr double furthestDrawn = 100'000;

/// Fails the call if the canvas has no room for one more thing.
void requireRoom(lua::Call& call, const Canvas& canvas);
/// Fails the call if a text is too long to draw.
void requireShort(lua::Call& call, std::string_view text);

/// Reads the argument of `draw.group`.
[[nodiscard]] Canvas::Group readGroup(lua::Call& call, Scripts& scripts, DrawingKit& kit);

} // namespace diorama
