#include "ui/lettering.h"

#include "ui/key_caps.h"

namespace diorama {
namespace {

/// In ems. All wider columns are the same, so that text that changes size need not be laid out again.
constexpr double widestColumn = 10'000;

/// How far a letter at `x` has moved by itself.
Vec2 liveliness(const dialogue::Style& look, double x, double seconds) {
    const double jitter = std::floor(seconds * 20) * 12.9898 + x;
    return {look.shake ? 1.6 * std::sin(jitter * 3.3) : 0,
            (look.wave ? 3.5 * std::sin(seconds * 7 - x / 22) : 0) + (look.shake ? 1.6 * std::sin(jitter * 7.1) : 0)};
}

} // namespace

Lettering::Lettering(const Page& page, const dialogue::RichText& text, Vec2 most, TextStyle style)
    : page_(page), text_(text), style_(style) {
    for (;; style_.size = std::max(style_.size - 3 / page.zoom, page.smallestText())) {
        StyledText styled{.text = text.plain, .mostWidth = std::min(widestColumn, most.x / style_.size)};
        for (const dialogue::Span& span : text.spans) {
            styled.spans.push_back({span.end, style.bold || span.style.bold, span.style.italic});
            if (span.style.isKey) {
                styled.spans.back().gap = KeyCaps(page, textOf(span), style_.size).width() / style_.size;
            }
        }
        layout_ = &page.fonts.layOut(styled);
        if (size().y <= most.y || style_.size <= page.smallestText()) {
            break;
        }
    }
}

Vec2 Lettering::size() const {
    const std::size_t rows = text_.plain.empty() ? 0 : layout_->rows.size();
    return {layout_->width * style_.size, static_cast<double>(rows) * style_.lineHeight()};
}

void Lettering::draw(Vec2 at, Color color, double alignment) const {
    for (const TextLayout::Row& row : layout_->rows) {
        drawRow(row, {at.x - row.width * style_.size * alignment, at.y}, color, std::string::npos);
        at.y += style_.lineHeight();
    }
}

void Lettering::drawInColumn(Vec2 at, double width, std::optional<Color> color, std::size_t shown) const {
    for (const TextLayout::Row& row : layout_->rows) {
        drawRow(row, {at.x + (row.isRightToLeft ? width - row.width * style_.size : 0), at.y},
                color.value_or(page_.palette.ink), shown);
        at.y += style_.lineHeight();
    }
}

void Lettering::drawRow(const TextLayout::Row& row, Vec2 at, Color color, std::size_t shown) const {
    const auto isShown = [shown](const TextLayout::Cluster& cluster) { return cluster.begin < shown; };
    auto first = std::ranges::find_if(row.clusters, isShown);
    while (first != row.clusters.end()) {
        const dialogue::Style& look = text_.spans[first->span].style;
        const auto end = std::find_if(first + 1, row.clusters.end(), [&](const TextLayout::Cluster& next) {
            return next.span != first->span || !isShown(next) || look.wave || look.shake;
        });
        drawClusters(row, {first, end}, at, color);
        first = std::find_if(end, row.clusters.end(), isShown);
    }
}

void Lettering::drawClusters(const TextLayout::Row& row, std::span<const TextLayout::Cluster> clusters, Vec2 at,
                             Color color) const {
    const dialogue::Span& span = text_.spans[clusters.front().span];
    const dialogue::Style& look = span.style;
    const double left = at.x + clusters.front().x * style_.size;
    if (look.isKey) {
        KeyCaps(page_, textOf(span), style_.size).draw({left, at.y});
        return;
    }
    const std::size_t begin = std::ranges::min(clusters, {}, &TextLayout::Cluster::begin).begin;
    const std::size_t end = std::ranges::max(clusters, {}, &TextLayout::Cluster::end).end;
    const std::span glyphs = std::span(row.glyphs).first(clusters.back().endGlyph).subspan(clusters.front().firstGlyph);
    const Vec2 moved = page_.isCalm ? Vec2{} : liveliness(look, left, page_.seconds);
    // Where all is bold, colour is left to stress a word.
    const bool isStressed = look.bold && (style_.bold || page_.theme.accentColor);
    const Color ink = look.color ? page_.readable(*look.color) : (isStressed ? page_.palette.accent : color);
    page_.overlay.emplace_back(OverlayText{{at.x + moved.x, at.y + moved.y},
                                           text_.plain.substr(begin, end - begin),
                                           {style_.size, style_.bold || look.bold, look.italic},
                                           ink,
                                           {glyphs.begin(), glyphs.end()}});
}

} // namespace diorama
