#include "ui/lettering.h"

#include "base/text.h"
#include "render/text/wrap.h"
#include "ui/key_caps.h"

namespace diorama {
namespace {

constexpr double smallestFont = 14;

/// Each letter moves by itself.
double drawLively(const Page& page, std::string_view run, Vec2 at, const TextStyle& style, const dialogue::Style& look,
                  Color color) {
    for (std::size_t start = 0, end = 1; start < run.size(); start = end++) {
        while (end < run.size() && countCodePoints(run.substr(end, 1)) == 0) {
            ++end;
        }
        Vec2 letter{at.x + page.fonts.measure(run.substr(0, start), style), at.y};
        const double jitter = std::floor(page.seconds * 20) * 12.9898 + letter.x;
        letter.y += look.wave ? 3.5 * std::sin(page.seconds * 7 - letter.x / 22) : 0;
        letter.y += look.shake ? 1.6 * std::sin(jitter * 7.1) : 0;
        letter.x += look.shake ? 1.6 * std::sin(jitter * 3.3) : 0;
        page.write(std::string(run.substr(start, end - start)), letter, style, color);
    }
    return page.fonts.measure(run, style);
}

} // namespace

void Lettering::forEachRun(std::string_view part, auto visit) const {
    const std::string_view plain = text_.plain;
    const auto begin = static_cast<std::size_t>(part.data() - plain.data());
    for (const dialogue::Span& span : text_.spans) {
        const std::size_t from = std::max(span.begin, begin);
        const std::size_t to = std::min(span.end, begin + part.size());
        // A key is all there from its first letter on.
        if (from < to && (!span.style.isKey || from == span.begin)) {
            visit(plain.substr(from, (span.style.isKey ? span.end : to) - from), span.style);
        }
    }
}

double Lettering::measure(std::string_view part) const {
    double width = 0;
    forEachRun(part, [&](std::string_view run, const dialogue::Style& look) {
        width += look.isKey ? KeyCaps(page_, run, style_.size).width() : page_.fonts.measure(run, styleOf(look));
    });
    return width;
}

Lettering::Lettering(const Page& page, const dialogue::RichText& text, Vec2 most, TextStyle style)
    : page_(page), text_(text), style_(style) {
    while (!text.plain.empty()) {
        rows_ = wrapText(text.plain, most.x, [this](std::string_view part) { return measure(part); });
        size_.y = static_cast<double>(rows_.size()) * style_.lineHeight();
        if (size_.y <= most.y || style_.size <= smallestFont) {
            break;
        }
        style_.size -= 3;
    }
    for (const std::string_view row : rows_) {
        size_.x = std::max(size_.x, measure(row));
    }
}

void Lettering::draw(Vec2 at, Color color, double alignment, std::size_t shown) const {
    for (const std::string_view row : rows_) {
        const auto begin = static_cast<std::size_t>(row.data() - text_.plain.data());
        Vec2 pen{alignment > 0 ? at.x - measure(row) * alignment : at.x, at.y};
        forEachRun(row.substr(0, shown - std::min(shown, begin)),
                   [&](std::string_view run, const dialogue::Style& look) {
                       // Where all is bold, colour is left to stress a word.
                       const Color ink = look.color.value_or(look.bold && style_.bold ? palette::accent : color);
                       if (look.isKey) {
                           pen.x += KeyCaps(page_, run, style_.size).draw(pen);
                       } else if (look.wave || look.shake) {
                           pen.x += drawLively(page_, run, pen, styleOf(look), look, ink);
                       } else {
                           pen.x += page_.write(std::string(run), pen, styleOf(look), ink);
                       }
                   });
        at.y += style_.lineHeight();
    }
}

} // namespace diorama
