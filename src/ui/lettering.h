#pragma once

#include "dialogue/line.h"
#include "ui/page.h"

namespace diorama {

/// A line of dialogue, laid out whole so that words do not jump to the next row as they are typed.
class Lettering {
public:
    /// Shrinks a text that would be higher than `mostHeight`. It refers to `text`, which must outlive it.
    Lettering(const dialogue::RichText& text, Fonts& fonts, double mostWidth, double mostHeight);

    [[nodiscard]] Vec2 size() const { return size_; }
    /// Draws the first `shown` bytes. `seconds` drives waving and shaking.
    void draw(const Page& page, Vec2 corner, std::size_t shown, double seconds) const;

private:
    /// Calls `visit` with each piece of `part`, a view into the text, that is in one style.
    void forEachRun(std::string_view part, auto visit) const;
    [[nodiscard]] TextStyle styleOf(const dialogue::Style& style) const {
        return {fontSize_, style.bold, style.italic};
    }

    const dialogue::RichText& text_;
    double fontSize_ = 29;
    std::vector<std::string_view> rows_;
    Vec2 size_;
};

} // namespace diorama
