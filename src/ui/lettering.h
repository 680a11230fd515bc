#pragma once

#include "dialogue/line.h"
#include "ui/page.h"

namespace diorama {

/// Text with its styles and key caps, laid out whole so that words do not jump to the next row as they are typed.
class Lettering {
public:
    /// Shrinks a text that would be higher than `most.y`, as far as it stays readable. It refers to `page` and `text`,
    /// which must outlive it.
    Lettering(const Page& page, const dialogue::RichText& text, Vec2 most, TextStyle style);

    [[nodiscard]] Vec2 size() const;

    /// `alignment` is the share of each row's width that lies left of `at`.
    void draw(Vec2 at, Color color, double alignment) const;
    /// Each row starts at the side of the column from which it is read. `at` is the column's top left, and only the
    /// first `shown` bytes are drawn.
    void drawInColumn(Vec2 at, double width, std::optional<Color> color = {},
                      std::size_t shown = std::string::npos) const;

private:
    void drawRow(const TextLayout::Row& row, Vec2 at, Color color, std::size_t shown) const;
    /// Neighbours in a row that are all of one span.
    void drawClusters(const TextLayout::Row& row, std::span<const TextLayout::Cluster> clusters, Vec2 at,
                      Color color) const;
    [[nodiscard]] std::string_view textOf(const dialogue::Span& span) const {
        return std::string_view(text_.plain).substr(span.begin, span.end - span.begin);
    }

    const Page& page_;
    const dialogue::RichText& text_;
    TextStyle style_;
    const TextLayout* layout_ = nullptr;
};

} // namespace diorama
