#include "ui/lettering.h"

#include "base/text.h"
#include "render/text/wrap.h"

namespace diorama {
namespace {

constexpr double smallestFont = 14;

/// Each letter moves by itself.
double drawLively(const Page& page, std::string_view run, Vec2 at, const TextStyle& style, const dialogue::Style& look,
                  double seconds) {
    for (std::size_t start = 0, end = 1; start < run.size(); start = end++) {
        while (end < run.size() && countCodePoints(run.substr(end, 1)) == 0) {
            ++end;
        }
        Vec2 letter{at.x + page.fonts.measure(run.substr(0, start), style), at.y};
        const double jitter = std::floor(seconds * 20) * 12.9898 + letter.x;
        letter.y += look.wave ? 3.5 * std::sin(seconds * 7 - letter.x / 22) : 0;
        letter.y += look.shake ? 1.6 * std::sin(jitter * 7.1) : 0;
        letter.x += look.shake ? 1.6 * std::sin(jitter * 3.3) : 0;
        page.write(std::string(run.substr(start, end - start)), letter, style, look.color.value_or(palette::ink));
    }
    return page.fonts.measure(run, style);
}

} // namespace

void Lettering::forEachRun(std::string_view part, auto visit) const {
    const auto begin = static_cast<std::size_t>(part.data() - text_.plain.data());
    for (const dialogue::Span& span : text_.spans) {
        const std::size_t from = std::max(span.begin, begin);
        if (const std::size_t to = std::min(span.end, begin + part.size()); from < to) {
            visit(std::string_view(text_.plain).substr(from, to - from), span.style);
        }
    }
}

Lettering::Lettering(const dialogue::RichText& text, Fonts& fonts, double mostWidth, double mostHeight) : text_(text) {
    const auto measure = [&](std::string_view part) {
        double width = 0;
        forEachRun(part, [&](std::string_view run, const dialogue::Style& style) {
            width += fonts.measure(run, styleOf(style));
        });
        return width;
    };
    while (!text.plain.empty()) {
        rows_ = wrapText(text.plain, mostWidth, measure);
        size_.y = static_cast<double>(rows_.size()) * styleOf({}).lineHeight();
        if (size_.y <= mostHeight || fontSize_ <= smallestFont) {
            break;
        }
        fontSize_ -= 3;
    }
    for (const std::string_view row : rows_) {
        size_.x = std::max(size_.x, measure(row));
    }
}

void Lettering::draw(const Page& page, Vec2 corner, std::size_t shown, double seconds) const {
    Vec2 at = corner;
    for (const std::string_view row : rows_) {
        const auto begin = static_cast<std::size_t>(row.data() - text_.plain.data());
        forEachRun(row.substr(0, shown - std::min(shown, begin)),
                   [&](std::string_view run, const dialogue::Style& look) {
                       at.x += look.wave || look.shake
                                   ? drawLively(page, run, at, styleOf(look), look, seconds)
                                   : page.write(std::string(run), at, styleOf(look), look.color.value_or(palette::ink));
                   });
        at = {corner.x, at.y + styleOf({}).lineHeight()};
    }
}

} // namespace diorama
