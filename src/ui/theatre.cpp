#include "ui/theatre.h"

#include "render/images/drawing.h"
#include "ui/canvas_view.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

struct Cloth {
    Color plain = Color::hex(0xb5343c);
    Color light = Color::hex(0xcb4a48);
    Color sheen = Color::hex(0xd4554f);
    Color fold = Color::hex(0x8c2333);
    Color hem = Color::hex(0x4a1420);

    static Cloth of(const Theme& theme) {
        if (!theme.curtainColor) {
            return {};
        }
        const Color dye = *theme.curtainColor;
        constexpr Color dark = Color::hex(0);
        return {dye, mix(dye, {}, 0.1), mix(dye, {}, 0.15), mix(dye, dark, 0.25), mix(dye, dark, 0.6)};
    }
    bool operator==(const Cloth&) const = default;
};

constexpr Color gold = Color::hex(0xf3c35c);

constexpr Drawing::Paint curtainShadow{{0.1F, 0.05F, 0.08F, 0.3F}};
constexpr Drawing::Paint braid{gold, Color::hex(0x6b4318), 3};

SpriteFrame drawDrape(const Cloth& cloth) {
    auto drape = std::make_shared<Drawing>("drape", 200, 720);
    drape->addPath("M0 0H196C190 220 132 400 62 482C92 560 112 640 116 720H0Z", curtainShadow);
    drape->addPath("M-9 -9H182C176 210 122 390 48 478C78 556 98 640 102 729H-9Z", {cloth.plain, cloth.hem, 4});
    drape->addPath("M150 0C146 200 104 380 38 476C92 370 122 200 124 0ZM92 0C92 200 70 370 24 474C58 360 66 200 64 0Z"
                   "M34 0C36 200 30 360 10 474C16 360 12 200 4 0ZM36 486C62 560 78 640 82 720H60C60 640 52 560 36 486Z"
                   "M14 488C28 560 36 640 36 720H12C16 640 18 560 14 488Z",
                   {cloth.fold});
    drape->addPath("M172 0C166 190 126 350 66 444C118 340 156 190 160 0Z"
                   "M114 0C112 180 92 330 52 430C84 320 102 180 103 0ZM55 0C56 180 48 330 30 430C42 320 46 180 45 0Z"
                   "M26 500C42 570 50 650 51 720H44C42 650 38 570 26 500Z",
                   {cloth.sheen});
    drape->addPath("M-4 462C16 474 40 474 56 464C62 470 62 480 56 487C40 496 14 496 -4 484Z", braid);
    drape->addPath("M50 490H57V520H50ZM47 530H60L68 572Q53 580 39 572Z", braid);
    drape->addEllipse({53.5, 524}, {9, 9}, braid);
    return {.image = drape};
}

SpriteFrame drawSwag(const Cloth& cloth) {
    auto swag = std::make_shared<Drawing>("swag", 160, 84);
    swag->addPath("M-2 -2H162V38Q80 122 -2 38Z", curtainShadow);
    swag->addPath("M0 0H160V28Q80 108 0 28Z", braid);
    swag->addPath("M-2 -2H162V18Q80 96 -2 18Z", {cloth.plain});
    swag->addPath("M0 10Q80 78 160 10Q80 62 0 10ZM0 2Q80 46 160 2Q80 30 0 2Z", {cloth.fold});
    swag->addPath("M24 22Q80 54 136 22Q80 46 24 22Z", {cloth.sheen});
    swag->addEllipse({0, 22}, {10, 10}, braid);
    swag->addEllipse({160, 22}, {10, 10}, braid);
    return {.image = swag};
}

SpriteFrame drawHillTile() {
    constexpr Color cutEdge = Color::hex(0xfff6e0);
    constexpr Drawing::Paint near{Color::hex(0xa3c17e), cutEdge, 4};
    auto hills = std::make_shared<Drawing>("hills", 720, 220);
    hills->addPath("M-10 230V150Q0 150 10 146C140 -30 330 -30 440 140C520 50 640 70 710 146Q720 150 730 150V230Z",
                   {Color::hex(0xcfd9a0), cutEdge, 4});
    hills->addPath("M-160 230Q0 20 160 230ZM320 230Q470 80 620 230Z", near);
    hills->addPath("M90 230Q250 50 410 230ZM560 230Q720 20 880 230Z", near);
    return {.image = hills};
}

/// From each side, `reach` wide.
void drawCurtains(const Page& page, double reach) {
    constexpr double fold = 64;
    const Cloth cloth = Cloth::of(page.theme);
    for (const bool isRight : {false, true}) {
        const auto stripe = [&](double inner, double wide, Color color) {
            page.box({isRight ? page.width - inner : inner - wide, 0, wide, page.height}, color);
        };
        stripe(reach, reach, cloth.plain);
        for (int index = 0; index * fold < reach; ++index) {
            stripe(reach - index * fold - 16, 9, cloth.light);
            stripe(reach - index * fold - 42, 22, cloth.fold);
        }
        stripe(reach, 6, gold);
    }
}

void drawHills(const Page& page, double horizon) {
    static const SpriteFrame hills = drawHillTile();
    const double wide = hills.image->width;
    const double high = hills.image->height;
    const int tiles = static_cast<int>(std::ceil(page.width / 2 / wide));
    for (int tile = -tiles; tile < tiles; ++tile) {
        page.overlay.emplace_back(OverlayImage{{page.width / 2 + tile * wide, horizon - high, wide, high}, hills});
    }
}

void drawFrame(const Page& page, double drapeWidth) {
    if (!page.theme.curtains) {
        return;
    }
    // The renderer knows a picture by its address, so these are kept for as long as their colour is.
    static Cloth cloth;
    static SpriteFrame drape = drawDrape(cloth);
    static SpriteFrame swag = drawSwag(cloth);
    if (const Cloth wanted = Cloth::of(page.theme); std::exchange(cloth, wanted) != wanted) {
        drape = drawDrape(cloth);
        swag = drawSwag(cloth);
    }
    page.overlay.emplace_back(OverlayImage{{0, 0, drapeWidth, page.height}, drape});
    page.overlay.emplace_back(
        OverlayImage{.rect = {page.width - drapeWidth, 0, drapeWidth, page.height}, .frame = drape, .mirrored = true});
    const int swags = static_cast<int>(std::lround(page.width / swag.image->width));
    const double swagWidth = page.width / swags;
    for (int index = 0; index < swags; ++index) {
        page.overlay.emplace_back(OverlayImage{{index * swagWidth, 0, swagWidth, 0.8 * swag.image->height}, swag});
    }
}

void drawPaintedStage(const Page& page) {
    // At 450 on the scripts' canvas, whatever the page's shape.
    const double horizon = page.height / 2 + 90 * scaleOfSheet(page);
    page.box({0, 0, page.width, horizon}, Color::hex(0xf8e2b4));
    drawHills(page, horizon);
    constexpr double plank = 45;
    constexpr double plankLength = 320;
    constexpr Color seam = Color::hex(0x966740);
    for (int row = 0; horizon + row * plank < page.height; ++row) {
        const double y = horizon + row * plank;
        page.box({0, y, page.width, plank + 1}, Color::hex(row % 2 == 0 ? 0xc99863 : 0xbf8c57));
        page.box({0, y, page.width, row == 0 ? 6.0 : 2.0}, seam);
        for (int joint = 0; joint * plankLength < page.width; ++joint) {
            page.box({joint * plankLength + std::fmod(row * 130.0, plankLength), y, 2, plank}, seam);
        }
    }
}

/// Scenery holds no text, so it is drawn as it would be at the usual text size.
void drawUnzoomed(const Page& page, auto draw) {
    Page usual = page;
    usual.width *= page.zoom;
    usual.height *= page.zoom;
    usual.pixelsPerUnit /= page.zoom;
    usual.zoom = 1;
    const std::size_t first = page.overlay.size();
    draw(usual);
    page.rescale(first, 1 / page.zoom);
}

} // namespace

void drawProscenium(const Page& page) {
    drawUnzoomed(page, [](const Page& usual) { drawFrame(usual, std::min(200.0, usual.width / 6.4)); });
}

void drawBattleBackdrop(const Page& page) {
    drawUnzoomed(page, [](const Page& usual) {
        if (const ImageRef& image = usual.theme.battleBackdrop) {
            usual.box(usual.whole(), Color::hex(0));
            usual.cover({.image = image, .width = image->width, .height = image->height});
        } else {
            drawPaintedStage(usual);
        }
        drawFrame(usual, std::min(110.0, usual.width / 12));
    });
}

double closureOf(const GameState& state, double between) {
    const double ticks = state.battles.closure + (isBattleClosing(state) ? between : -between);
    return std::clamp(ticks / Battle::transitionTicks, 0.0, 1.0);
}

Transition battleTransitionOf(const Theme& theme) {
    return theme.battleTransition.value_or(theme.curtains ? Transition::Curtain : Transition::Fade);
}

void drawBattleCurtains(const Page& page, double closure) {
    drawUnzoomed(page, [closure](const Page& usual) {
        drawCurtains(usual, usual.width / 2 * closure * closure * (3 - 2 * closure));
    });
}

} // namespace diorama
