#include "ui/group_view.h"

#include "content/sprite_directions.h"
#include "ui/lettering.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace diorama {
namespace {

/// A widget with the size that it needs.
struct Measured {
    const Widget* widget = nullptr;
    Vec2 size;
    std::optional<Lettering> lettering;
    std::vector<Measured> children;
};

template <class T>
const T* contentOf(const Widget& widget) {
    return std::get_if<T>(&widget.content);
}

bool canWrap(const Widget& widget) {
    return contentOf<Widget::Label>(widget) != nullptr || contentOf<Widget::Stack>(widget) != nullptr;
}

/// The room round a stack's children.
struct Insets {
    Insets(const Page& page, const Widget& widget, const Widget::Stack& stack)
        : rim(stack.hasPanel ? page.outset() : 0), title(stack.title.empty() ? 0 : page.tabRise()),
          padding(stack.padding.value_or(stack.hasPanel ? 14 : (widget.color ? 8 : 0))),
          overhang(stack.title.empty() || page.panel ? 0 : 6) {}

    [[nodiscard]] double side() const { return rim + padding; }
    [[nodiscard]] double top() const { return side() + title + overhang; }

    double rim;
    double title;
    double padding;
    /// A paper tab hangs into its card.
    double overhang;
};

Measured measure(const Page& page, const Widget& widget, double room);

/// Texts and groups share what the other parts leave, and each leaves some of that for those after it.
void measureRow(const Page& page, const Widget::Stack& stack, double room, std::vector<Measured>& children) {
    constexpr double leastColumn = 90;
    std::vector<Measured> rigid;
    double wrappers = 0;
    for (const Widget& child : stack.children) {
        if (canWrap(child)) {
            ++wrappers;
        } else {
            room -= rigid.emplace_back(measure(page, child, Page::endless)).size.x;
        }
        room -= &child != &stack.children.front() ? stack.gap : 0;
    }
    auto next = rigid.begin();
    for (const Widget& child : stack.children) {
        if (canWrap(child)) {
            const double share = std::max({room - leastColumn * (wrappers - 1), room / wrappers, 2 * leastColumn});
            room -= children.emplace_back(measure(page, child, share)).size.x;
            --wrappers;
        } else {
            children.push_back(std::move(*next++));
        }
    }
}

/// Returns the size of a stack's children with the gaps between them.
Vec2 extentOf(const Widget::Stack& stack, std::span<const Measured> children) {
    double along = children.empty() ? 0 : -stack.gap;
    double across = 0;
    for (const Measured& child : children) {
        along += stack.gap + (stack.isRow ? child.size.x : child.size.y);
        across = std::max(across, stack.isRow ? child.size.y : child.size.x);
    }
    return stack.isRow ? Vec2{along, across} : Vec2{across, along};
}

Vec2 measureStack(const Page& page, const Widget::Stack& stack, double room, Measured& measured) {
    const Insets insets(page, *measured.widget, stack);
    const double inner = std::max(room - 2 * insets.side(), 1.0);
    if (stack.isRow) {
        measureRow(page, stack, inner, measured.children);
    } else {
        for (const Widget& child : stack.children) {
            measured.children.push_back(measure(page, child, inner));
        }
    }
    const Vec2 extent = extentOf(stack, measured.children);
    const double titleWidth =
        stack.title.empty() ? 0 : page.fonts.measure(stack.title, {22, true}) + 61 + 2 * insets.rim;
    return {std::max(extent.x + 2 * insets.side(), std::min(titleWidth, room)),
            extent.y + insets.top() + insets.side()};
}

Vec2 sizeOfIcon(const Widget& widget, const Widget::Icon& icon) {
    const SpriteFrame* frame = icon.sprite ? &sideViewOf(*icon.sprite, icon.clip, 0, icon.facesLeft).first : nullptr;
    const double shape = frame != nullptr ? 1.0 * frame->width / std::max(frame->height, 1) : 0.6;
    const double height = widget.height.value_or(widget.width ? *widget.width / shape : 36);
    return {height * shape, height};
}

Measured measure(const Page& page, const Widget& widget, double room) {
    Measured measured{&widget};
    room = std::min(room, widget.width.value_or(room));
    Vec2& size = measured.size;
    if (const auto* stack = contentOf<Widget::Stack>(widget)) {
        size = measureStack(page, *stack, room, measured);
    } else if (const auto* label = contentOf<Widget::Label>(widget)) {
        const TextStyle style{std::max(label->size, page.smallestText()), label->bold || page.speech.bold};
        size = measured.lettering.emplace(page, label->text, Vec2{room, Page::endless}, style).size();
    } else if (const auto* heading = contentOf<Widget::Heading>(widget)) {
        size = page.ribbonSize(heading->text, heading->size);
    } else if (const auto* icon = contentOf<Widget::Icon>(widget)) {
        size = sizeOfIcon(widget, *icon);
        size.x = std::min(size.x, room);
        size.y = std::min(size.y, size.y * room / std::max(sizeOfIcon(widget, *icon).x, 1.0));
    } else if (contentOf<Widget::Bar>(widget) != nullptr) {
        size = {std::min(160.0, room), widget.height.value_or(18)};
    } else {
        size = {Page::cursorSize, Page::cursorSize};
    }
    size.x = std::max(size.x, widget.width ? room : 0);
    size.y = std::max(size.y, contentOf<Widget::Icon>(widget) != nullptr ? 0 : widget.height.value_or(0));
    return measured;
}

/// Puts a line round the texts among the overlay's items from `first` on, so that they can be read on anything.
void outlineTexts(const Page& page, std::size_t first) {
    Overlay outlines;
    for (const OverlayItem& item : std::span(page.overlay).subspan(first)) {
        const auto* text = std::get_if<OverlayText>(&item);
        for (int step = 0; text != nullptr && step < 9; ++step) {
            const int row = step / 3;
            const double reach =
                std::max(std::round(text->style.size / 16 * page.pixelsPerUnit), 1.0) / page.pixelsPerUnit;
            OverlayText copy = *text;
            copy.position = {text->position.x + (step % 3 - 1) * reach, text->position.y + (row - 1) * reach};
            copy.color = isLight(text->color) ? Color::hex(0x14101a) : Color{};
            copy.color.a = text->color.a * text->color.a;
            // They are no words of their own.
            copy.text.clear();
            if (step != 4) {
                outlines.emplace_back(std::move(copy));
            }
        }
    }
    page.overlay.insert(page.overlay.begin() + static_cast<std::ptrdiff_t>(first), outlines.begin(), outlines.end());
}

/// Draws one measured widget in a rectangle that is at least as large as it needs.
struct WidgetPainter {
    const Page& page;
    const Measured& measured;
    Rect rect;
    /// What a text takes from its column if it has none of its own.
    double alignment = 0;
    bool isOnPanel = false;
    const Widget& widget = *measured.widget;

    void draw() const { std::visit(*this, widget.content); }
    [[nodiscard]] Vec2 centre() const { return {rect.x + rect.width / 2, rect.y + rect.height / 2}; }

    void operator()(const Widget::Label& label) const {
        const double fromStart = widget.alignment.value_or(alignment);
        const double share = page.isRightToLeft ? 1 - fromStart : fromStart;
        const Color color = widget.color.value_or(page.palette.ink);
        const std::size_t first = page.overlay.size();
        measured.lettering->draw({rect.x + rect.width * share, centre().y - measured.lettering->size().y / 2},
                                 isOnPanel ? page.readable(color) : color, share);
        if (label.isOutlined.value_or(!isOnPanel)) {
            outlineTexts(page, first);
        }
    }

    void operator()(const Widget::Heading& heading) const { page.ribbon(heading.text, centre(), heading.size); }
    void operator()(const Widget::Bar& bar) const { page.bar(rect, bar.share, widget.color); }

    void operator()(const Widget::Cursor& cursor) const {
        if (cursor.isShown) {
            page.cursor(centre());
        }
    }

    void operator()(const Widget::Icon& icon) const {
        if (!icon.sprite) {
            page.box(rect, *widget.color, rect.width / 2, {2, page.palette.ink});
            return;
        }
        const auto [frame, isMirrored] =
            sideViewOf(*icon.sprite, icon.clip, icon.seconds.value_or(page.seconds), icon.facesLeft);
        page.picture(frame, rect, icon.sprite->filter, *widget.color, isMirrored);
    }

    void operator()(const Widget::Stack& stack) const {
        const Insets insets(page, widget, stack);
        const Rect card{rect.x + insets.rim, rect.y + insets.rim + insets.title, rect.width - 2 * insets.rim,
                        rect.height - 2 * insets.rim - insets.title};
        if (stack.hasPanel || (widget.color && page.isHighContrast)) {
            page.card(card);
        } else if (widget.color) {
            page.box(card, *widget.color, 8);
        }
        if (stack.isSelected) {
            // It reaches into the padding round it, so that being selected moves nothing.
            const double reach = insets.side() > 0 ? 0 : 6;
            page.highlight({card.x - reach, card.y - reach / 2, card.width + 2 * reach, card.height + reach});
        }
        if (!stack.title.empty()) {
            page.tab(stack.title, card);
        }
        drawChildren(stack, {rect.x + insets.side(), rect.y + insets.top(), rect.width - 2 * insets.side(),
                             rect.height - insets.top() - insets.side()});
    }

    void drawChildren(const Widget::Stack& stack, const Rect& inner) const {
        const Vec2 extent = extentOf(stack, measured.children);
        const auto growers = std::ranges::count(stack.children, true, &Widget::grows);
        const double spare = stack.isRow ? inner.width - extent.x : inner.height - extent.y;
        const double share = widget.alignment.value_or(stack.isRow ? 0.5 : 0);
        double along = 0;
        for (const Measured& child : measured.children) {
            const double growth = child.widget->grows ? spare / static_cast<double>(growers) : 0;
            const double width = !stack.isRow && fillsColumn(*child.widget) ? inner.width : child.size.x;
            const Rect place = stack.isRow ? Rect{inner.x + along, inner.y + (inner.height - child.size.y) * share,
                                                  width + growth, child.size.y}
                                           : Rect{inner.x + (inner.width - width) * share, inner.y + along, width,
                                                  child.size.y + growth};
            WidgetPainter{page, child, page.mirrored(place, inner), stack.isRow ? 0 : share,
                          isOnPanel || stack.hasPanel || widget.color}
                .draw();
            along += stack.gap + (stack.isRow ? place.width : place.height);
        }
    }

    /// Returns whether a child of this column is made as wide as it is.
    [[nodiscard]] bool fillsColumn(const Widget& child) const {
        const bool isElastic = contentOf<Widget::Stack>(child) != nullptr || contentOf<Widget::Bar>(child) != nullptr;
        return !child.width && (contentOf<Widget::Label>(child) != nullptr || (isElastic && !widget.alignment));
    }
};

} // namespace

std::pair<const SpriteFrame&, bool> sideViewOf(const Sprite& sprite, std::string_view clip, double seconds,
                                               bool facesLeft) {
    if (const SpriteView* view = viewOf(sprite, sprite.has(clip) ? clip : "idle", facesLeft ? 270 : 90)) {
        return {frameOf(sprite, view->clip, seconds), view->isMirrored};
    }
    return {frameOf(sprite, clip, seconds), facesLeft != (sprite.faces == Facing::Left)};
}

Rect drawGroup(const Page& page, const Canvas::Group& group, std::optional<Vec2> point) {
    const double margin = page.margin() - page.outset();
    const Vec2 room{page.width - 2 * margin, page.height - 2 * margin};
    const Measured measured = measure(page, *group.widget, room.x);
    const double scale =
        std::min({1.0, room.x / std::max(measured.size.x, 1.0), room.y / std::max(measured.size.y, 1.0)});
    const Vec2 size{measured.size.x * scale, measured.size.y * scale};

    const Vec2 base = point.value_or(Vec2{margin + room.x * group.anchor.x, margin + room.y * group.anchor.y});
    Vec2 corner{base.x - size.x * group.anchor.x, base.y - size.y * group.anchor.y};
    if (std::holds_alternative<Vec2>(group.base)) {
        // Larger text must not push it off the screen.
        corner = {std::clamp(corner.x, 0.0, page.width - size.x), std::clamp(corner.y, 0.0, page.height - size.y)};
    }
    corner = {corner.x + group.offset.x / page.zoom, corner.y + group.offset.y / page.zoom};

    const std::size_t first = page.overlay.size();
    WidgetPainter{page, measured, {corner.x / scale, corner.y / scale, measured.size.x, measured.size.y}}.draw();
    page.rescale(first, scale);
    page.fade(first, group.opacity);
    return {corner.x, corner.y, size.x, size.y};
}

} // namespace diorama
