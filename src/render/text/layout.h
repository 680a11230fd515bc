#pragma once

#include "render/overlay.h"

#include <optional>

namespace diorama {

/// UTF-8 to be laid out as a whole. All lengths are in ems, so that one layout serves every size.
struct StyledText {
    struct Span {
        /// In bytes. It begins where the one before it ends.
        std::size_t end = 0;
        bool bold = false;
        bool italic = false;
        /// In place of its text, it leaves a gap this wide for something else to be drawn in.
        std::optional<double> gap;

        auto operator<=>(const Span&) const = default;
    };

    std::string text;
    /// They cover the text.
    std::vector<Span> spans;
    /// Rows end at "\n", and wrap at this width. Without it, all is one row.
    std::optional<double> mostWidth;

    auto operator<=>(const StyledText&) const = default;
};

struct TextLayout {
    /// The least that can be drawn alone: a letter with its accents, a ligature, or a gap.
    struct Cluster {
        /// Bytes of the text.
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t span = 0;
        /// Of its left edge, from the row's.
        double x = 0;
        /// Places in the row's glyphs.
        std::size_t firstGlyph = 0;
        std::size_t endGlyph = 0;
    };

    struct Row {
        /// Both are in order from left to right.
        std::vector<Cluster> clusters;
        std::vector<Glyph> glyphs;
        double width = 0;
        /// Whether its paragraph is read from the right, and so is aligned there.
        bool isRightToLeft = false;
    };

    /// At least one.
    std::vector<Row> rows;
    /// Of the widest row.
    double width = 0;

    [[nodiscard]] std::size_t bytes() const {
        std::size_t total = 0;
        for (const Row& row : rows) {
            total += sizeof row + row.clusters.size() * sizeof(Cluster) + row.glyphs.size() * sizeof(Glyph);
        }
        return total;
    }
};

} // namespace diorama
