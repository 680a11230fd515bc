#pragma once

#include "content/game_definition.h"

#include <variant>

namespace diorama {

/// What scripts have drawn in this tick, in order, on a sheet 1280 by 720 whose origin is its top left.
struct Canvas {
    static constexpr double width = 1280;
    static constexpr double height = 720;

    struct Box {
        Vec2 corner;
        Vec2 size;
        Color fill;
        double cornerRadius = 0;
        double borderWidth = 0;
        Color borderColor;
    };

    struct Text {
        std::string text;
        Vec2 position;
        double size = 28;
        Color color;
        bool bold = false;
        /// The share of its width that lies left of `position`: 0, a half or 1.
        double alignment = 0;
        /// Wraps at this width, if it is above 0.
        double wrapWidth = 0;
    };

    struct Picture {
        /// Null for a character that has none, which is drawn as a plain figure in `tint`.
        SpriteRef sprite;
        std::string clip;
        double seconds = 0;
        Vec2 feet;
        /// Units of the canvas to a metre of the sprite.
        double scale = 100;
        bool facesLeft = false;
        Color tint;
    };

    std::vector<std::variant<Box, Text, Picture>> items;
};

} // namespace diorama
