#pragma once

#include "ui/page.h"

namespace diorama {

/// The keys or buttons for an action or a stick, drawn to stand in a line of text.
class KeyCaps {
public:
    /// `name` is what `[key=…]` takes; `textSize` is that of the text around it.
    KeyCaps(const Page& page, std::string_view name, double textSize);
    KeyCaps(const Page& page, Action action, double textSize)
        : KeyCaps(page, page.controls.actions.nameOf(action), textSize) {}

    [[nodiscard]] double width() const;
    /// `at` is the top left of its place in the line. Returns its width.
    double draw(Vec2 at) const;

private:
    struct Cap {
        enum class Shape { Key, Button, Stick };

        Shape shape = Shape::Key;
        std::string label;
    };

    void add(std::optional<Control> control);
    [[nodiscard]] double widthOf(const Cap& cap) const;
    [[nodiscard]] TextStyle labelStyle() const {
        return {std::max(0.72 * size_, std::min(page_.smallestText(), size_)), true};
    }
    void drawCap(const Cap& cap, const Rect& rect) const;
    void drawLabel(const Cap& cap, Vec2 centre, Color color) const;

    const Page& page_;
    double size_;
    std::vector<Cap> caps_;
};

/// A key and what it does, as in "E Talk".
struct KeyHint {
    static constexpr TextStyle style{22, true};

    Action action = Action::Interact;
    std::string text;

    [[nodiscard]] double width(const Page& page) const;
    /// `at` is its top left. Returns its width.
    double draw(const Page& page, Vec2 at, std::optional<Color> color = {}) const;
};

} // namespace diorama
