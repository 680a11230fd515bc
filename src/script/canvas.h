#pragma once

#include "content/game_definition.h"
#include "dialogue/line.h"
#include "script/handles.h"

#include <variant>

namespace diorama {

/// One part of what `draw.group` draws. Its lengths are at the usual text size, and only the view works out its own.
struct Widget {
    struct Label {
        dialogue::RichText text;
        double size = 26;
        bool bold = false;
        /// By default, a text has an outline where no panel lies behind it.
        std::optional<bool> isOutlined;
    };

    struct Heading {
        std::string text;
        double size = 38;
    };

    struct Icon {
        /// Null for a character that has none.
        SpriteRef sprite;
        std::string clip;
        /// By default, the clip plays by itself.
        std::optional<double> seconds;
        bool facesLeft = false;
    };

    struct Bar {
        double share = 0;
    };

    struct Cursor {
        /// One that is not shown keeps its room.
        bool isShown = false;
    };

    /// A row or a column.
    struct Stack {
        std::vector<Widget> children;
        bool isRow = false;
        double gap = 8;
        std::optional<double> padding;
        bool hasPanel = false;
        bool isSelected = false;
        std::string title;
    };

    std::variant<Stack, Label, Heading, Icon, Bar, Cursor> content;
    std::optional<Color> color;
    std::optional<double> width;
    std::optional<double> height;
    /// The share of the spare room that lies before a text's rows, or beside a stack's children.
    std::optional<double> alignment;
    /// It takes the room that its stack has to spare.
    bool grows = false;
};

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

    /// The theme's.
    struct Panel {
        Vec2 corner;
        Vec2 size;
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

    /// Covers the whole window, whatever its shape, with a picture or a colour.
    struct Fill {
        SpriteRef sprite;
        Color color;
        /// A player who asks for calm effects does not see it.
        bool isFlash = false;
    };

    /// The theme's, round the window.
    struct Curtains {};

    /// Moves what is drawn on the sheet after it, unless the player asks for calm effects.
    struct Shake {
        Vec2 offset;
    };

    struct Group {
        /// It goes by the window's edges, or by a point of the sheet, a point of the map or an entity's head.
        using Base = std::variant<std::monostate, Vec2, Vec3, EntityName>;

        /// Shared, so that the rarer kind of item does not make every item large.
        std::shared_ptr<const Widget> widget;
        Base base;
        /// The point of it that lies on its base, in shares of its size.
        Vec2 anchor;
        Vec2 offset;
        double opacity = 1;
        /// It goes dark with the map, where all else shows over a fade.
        bool fades = false;
    };

    std::vector<std::variant<Box, Panel, Text, Picture, Fill, Curtains, Shake, Group>> items;
    /// The parts within groups, which count towards the same limit as the items.
    std::size_t widgetCount = 0;

    void clear() {
        items.clear();
        widgetCount = 0;
    }
};

} // namespace diorama
