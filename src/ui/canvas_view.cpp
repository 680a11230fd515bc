#include "ui/canvas_view.h"

#include "dialogue/key_tags.h"
#include "render/clip_time.h"
#include "ui/lettering.h"

namespace diorama {
namespace {

const SpriteFrame& frameOf(const Sprite& sprite, const std::string& name, double seconds) {
    const auto found = sprite.clips.find(name);
    return frameAt(found != sprite.clips.end() ? found->second : sprite.clips.at("idle"), seconds);
}

class CanvasPainter {
public:
    explicit CanvasPainter(const Page& page) : page_(page), scale_(std::min(1.0, page.width / Canvas::width)) {}

    void operator()(const Canvas::Box& box) const {
        const Vec2 corner = place(
            {std::min(box.corner.x, box.corner.x + box.size.x), std::min(box.corner.y, box.corner.y + box.size.y)});
        page_.overlay.emplace_back(
            OverlayBox{{corner.x, corner.y, std::abs(box.size.x) * scale_, std::abs(box.size.y) * scale_},
                       box.fill,
                       box.cornerRadius * scale_,
                       {box.borderWidth * scale_, box.borderColor}});
    }

    void operator()(const Canvas::Text& text) const {
        constexpr double endless = 1e9;
        const auto read = dialogue::readKeyTags(text.text);
        if (!read) {
            return;
        }
        const double column = text.wrapWidth * scale_;
        const Lettering lettering(page_, *read, {column > 0 ? column : endless, endless},
                                  {text.size * scale_, text.bold});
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
        const SpriteFrame& frame = frameOf(sprite, picture.clip, picture.seconds);
        const double pixel = metre / sprite.pixelsPerMetre;
        const bool mirrored = picture.facesLeft != (sprite.faces == Facing::Left);
        const double left = mirrored ? frame.width - frame.pivot.x : frame.pivot.x;
        page_.overlay.emplace_back(OverlayImage{
            {feet.x - left * pixel, feet.y - frame.pivot.y * pixel, frame.width * pixel, frame.height * pixel},
            frame,
            picture.tint,
            sprite.filter,
            mirrored});
    }

private:
    [[nodiscard]] Vec2 place(Vec2 point) const {
        return {page_.width / 2 + (point.x - Canvas::width / 2) * scale_,
                page_.height / 2 + (point.y - Canvas::height / 2) * scale_};
    }

    void drawPlainFigure(const Canvas::Picture& picture, Vec2 feet, double metre) const {
        page_.overlay.emplace_back(OverlayBox{
            {feet.x - metre / 2, feet.y - 1.8 * metre, metre, 1.8 * metre}, picture.tint, metre / 2, {metre / 20, {}}});
        for (const double across : {0.0, 0.24}) {
            const double x = feet.x + (picture.facesLeft ? -across : across) * metre;
            page_.overlay.emplace_back(
                OverlayBox{{x - metre / 20, feet.y - 1.4 * metre, metre / 10, metre / 5}, palette::ink, metre / 20});
        }
    }

    const Page& page_;
    double scale_;
};

} // namespace

void drawCanvas(const Page& page, const Canvas& canvas) {
    for (const auto& item : canvas.items) {
        std::visit(CanvasPainter(page), item);
    }
}

} // namespace diorama
