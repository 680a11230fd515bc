#pragma once

#include "dialogue/line.h"
#include "ui/page.h"

namespace diorama {

/// Text with its styles and key caps, laid out whole so that words do not jump to the next row as they are typed.
class Lettering {
public:
    /// Shrinks a text that would be higher than `most.y`. It refers to `page` and `text`, which must outlive it.
    Lettering(const Page& page, const dialogue::RichText& text, Vec2 most, TextStyle style);

    [[nodiscard]] Vec2 size() const { return size_; }
    /// `alignment` is the share of each row's width that lies left of `at`.
    void draw(Vec2 at, Color color = palette::ink, double alignment = 0) const {
        draw(at, color, alignment, text_.plain.size());
    }
    /// Only the first `shown` bytes.
    void drawTyped(Vec2 at, std::size_t shown) const { draw(at, palette::ink, 0, shown); }

private:
    void draw(Vec2 at, Color color, double alignment, std::size_t shown) const;
    /// Calls `visit` with each piece of `part`, a view into the text, that is in one style.
    void forEachRun(std::string_view part, auto visit) const;
    [[nodiscard]] double measure(std::string_view part) const;
    [[nodiscard]] TextStyle styleOf(const dialogue::Style& style) const {
        return {style_.size, style_.bold || style.bold, style.italic};
    }

    const Page& page_;
    const dialogue::RichText& text_;
    TextStyle style_;
    std::vector<std::string_view> rows_;
    Vec2 size_;
};

} // namespace diorama
