#include "ui/canvas_view.h"

#include "dialogue/key_tags.h"
#include "ui/group_view.h"
#include "ui/lettering.h"
#include "ui/theatre.h"

#include <algorithm>

namespace diorama {
namespace {

class CanvasPainter {
public:
    CanvasPainter(const Page& page, const FindOnMap& findOnMap)
        : page_(page), findOnMap_(findOnMap), scale_(scaleOfSheet(page)) {}

    void operator()(const Canvas::Box& box) const {
        page_.box(place(box.corner, box.size), box.fill, box.cornerRadius * scale_,
                  {box.borderWidth * scale_, box.borderColor});
    }

    void operator()(const Canvas::Panel& panel) const { page_.card(place(panel.corner, panel.size)); }

    void operator()(const Canvas::Text& text) const {
        const auto read = dialogue::readKeyTags(text.text, page_.controls.actions);
        if (!read) {
            return;
        }
        const double column = text.wrapWidth * scale_;
        const Lettering lettering(page_, *read, {column > 0 ? column : Page::endless, Page::endless},
                                  {std::max(text.size, Page::smallestReadable) * scale_, text.bold});
        if (text.alignment > 0) {
            lettering.draw(place(text.position), text.color, text.alignment);
        } else {
            lettering.drawInColumn(place(text.position), std::max(column, lettering.size().x), text.color);
        }
    }

    void operator()(const Canvas::Picture& picture) const {
        const Vec2 feet = place(picture.feet);
        const double metre = picture.scale * scale_;
        if (!picture.sprite) {
            drawPlainFigure(picture, feet, metre);
            return;
        }
        const Sprite& sprite = *picture.sprite;
        const auto [frame, mirrored] = sideViewOf(sprite, picture.clip, picture.seconds, picture.facesLeft);
        const double pixel = metre / sprite.pixelsPerMetre;
        const double left = mirrored ? frame.width - frame.pivot.x : frame.pivot.x;
        page_.overlay.emplace_back(OverlayImage{
            {feet.x - left * pixel, feet.y - frame.pivot.y * pixel, frame.width * pixel, frame.height * pixel},
            frame,
            picture.tint,
            page_.theme.filter ? page_.filterFor(frame, sprite.filter) : sprite.filter,
            mirrored});
    }

    void operator()(const Canvas::Fill& fill) const {
        if (fill.sprite) {
            page_.cover(frameOf(*fill.sprite, "idle", page_.seconds), fill.sprite->filter);
        } else if (!fill.isFlash || !page_.isCalm) {
            page_.box(page_.whole(), fill.color);
        }
    }

    void operator()(Canvas::Curtains /*curtains*/) const { drawProscenium(page_); }
    void operator()(const Canvas::Shake& shake) { shaken_ = page_.isCalm ? Vec2{} : shake.offset; }

    void operator()(const Canvas::Group& group) {
        if (!group.fades) {
            draw(group);
        }
    }

    void draw(const Canvas::Group& group) {
        if (std::holds_alternative<std::monostate>(group.base)) {
            taken.push_back(drawGroup(page_, group, std::nullopt));
        } else if (const auto* point = std::get_if<Vec2>(&group.base)) {
            drawGroup(page_, group, place(*point));
        } else if (const std::optional<Vec2> seen = findOnMap_(group.base)) {
            drawGroup(page_, group, seen);
        }
    }

    std::vector<Rect> taken;

private:
    [[nodiscard]] Vec2 place(Vec2 point) const {
        return {page_.width / 2 + (point.x + shaken_.x - Canvas::width / 2) * scale_,
                page_.height / 2 + (point.y + shaken_.y - Canvas::height / 2) * scale_};
    }

    /// A size may be negative.
    [[nodiscard]] Rect place(Vec2 corner, Vec2 size) const {
        const Vec2 least = place({std::min(corner.x, corner.x + size.x), std::min(corner.y, corner.y + size.y)});
        return {least.x, least.y, std::abs(size.x) * scale_, std::abs(size.y) * scale_};
    }

    void drawPlainFigure(const Canvas::Picture& picture, Vec2 feet, double metre) const {
        page_.box({feet.x - metre / 2, feet.y - 1.8 * metre, metre, 1.8 * metre}, picture.tint, metre / 2,
                  {metre / 20, {}});
        for (const double across : {0.0, 0.24}) {
            const double x = feet.x + (picture.facesLeft ? -across : across) * metre;
            page_.box({x - metre / 20, feet.y - 1.4 * metre, metre / 10, metre / 5}, Palette{}.ink, metre / 20);
        }
    }

    const Page& page_;
    const FindOnMap& findOnMap_;
    double scale_;
    Vec2 shaken_;
};

} // namespace

double scaleOfSheet(const Page& page) {
    return std::min(page.width / Canvas::width, page.height / Canvas::height);
}

std::vector<Rect> drawFadingGroups(const Page& page, const Canvas& canvas, const FindOnMap& findOnMap) {
    CanvasPainter painter(page, findOnMap);
    for (const auto& item : canvas.items) {
        if (const auto* group = std::get_if<Canvas::Group>(&item); group != nullptr && group->fades) {
            painter.draw(*group);
        }
    }
    return std::move(painter.taken);
}

std::vector<Rect> drawCanvas(const Page& page, const Canvas& canvas, const FindOnMap& findOnMap) {
    CanvasPainter painter(page, findOnMap);
    for (const auto& item : canvas.items) {
        std::visit(painter, item);
    }
    return std::move(painter.taken);
}

} // namespace diorama
