#include "ui/canvas_view.h"

#include "render/clip_time.h"

namespace diorama {
namespace {

constexpr Color curtain = Color::hex(0xa8323e);
constexpr Color curtainFold = Color::hex(0x8a2432);
constexpr Color gold = Color::hex(0xf0c05a);
/// Where the stage's floor meets its backdrop.
constexpr double horizon = 450;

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
        page_.writeLines(text.text, place(text.position), text.wrapWidth > 0 ? text.wrapWidth * scale_ : 1e9,
                         {text.size * scale_, text.bold}, text.color, text.alignment);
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
                overlayHeight / 2 + (point.y - Canvas::height / 2) * scale_};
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

/// From each side, `reach` wide.
void drawCurtains(const Page& page, double reach) {
    constexpr double fold = 46;
    for (int index = 0; index * fold < reach; ++index) {
        const double inner = reach - index * fold;
        for (const double x : {inner - fold, page.width - inner}) {
            page.overlay.emplace_back(
                OverlayBox{{x - 0.5, 0, fold + 1, overlayHeight}, index % 2 == 0 ? curtain : curtainFold});
        }
    }
    for (const double x : {reach - 6, page.width - reach}) {
        page.overlay.emplace_back(OverlayBox{{x, 0, 6, overlayHeight}, gold});
    }
}

} // namespace

void drawCanvas(const Page& page, const Canvas& canvas) {
    for (const auto& item : canvas.items) {
        std::visit(CanvasPainter(page), item);
    }
}

void drawBattleStage(const Page& page) {
    page.overlay.emplace_back(OverlayBox{{0, 0, page.width, horizon}, Color::hex(0xf6dfb2)});
    for (int hill = -3; hill <= 3; ++hill) {
        const double radius = hill % 2 == 0 ? 260 : 200;
        page.overlay.emplace_back(
            OverlayBox{{page.width / 2 + hill * 290 - radius, horizon - radius * 0.6, 2 * radius, 2 * radius},
                       Color::hex(hill % 2 == 0 ? 0xb7cc8e : 0x9dbb7c),
                       radius});
    }
    constexpr double plank = 45;
    for (int row = 0; horizon + row * plank < overlayHeight; ++row) {
        page.overlay.emplace_back(OverlayBox{{0, horizon + row * plank, page.width, plank + 1},
                                             Color::hex(row % 2 == 0 ? 0xc08f5c : 0xb5834f)});
    }
    drawCurtains(page, 46);
}

void drawBattleCurtains(const Page& page, const Battles& battles, double between) {
    const Battle* battle = battles.current();
    const double ticks = battle != nullptr ? std::abs(battle->ticks + between - Battle::transitionTicks)
                                           : battles.ticksSinceLast() + between;
    if (const double closed = 1 - ticks / Battle::transitionTicks; closed > 0) {
        drawCurtains(page, page.width / 2 * closed * closed * (3 - 2 * closed));
    }
}

} // namespace diorama
