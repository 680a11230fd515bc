#include "ui/theatre.h"

#include "script/canvas.h"

namespace diorama {
namespace {

constexpr Color curtain = Color::hex(0xb5343c);
constexpr Color curtainLight = Color::hex(0xcb4a48);
constexpr Color curtainFold = Color::hex(0x8c2333);
constexpr Color gold = Color::hex(0xf3c35c);

constexpr std::string_view drapeSvg = R"svg(<svg width="200" height="720">
<path d="M0 0H196C190 220 132 400 62 482C92 560 112 640 116 720H0Z" fill="#1a0d14" opacity=".3"/>
<path d="M-9 -9H182C176 210 122 390 48 478C78 556 98 640 102 729H-9Z" fill="#b5343c" stroke="#4a1420" stroke-width="4"/>
<path d="M150 0C146 200 104 380 38 476C92 370 122 200 124 0ZM92 0C92 200 70 370 24 474C58 360 66 200 64 0Z
M34 0C36 200 30 360 10 474C16 360 12 200 4 0ZM36 486C62 560 78 640 82 720H60C60 640 52 560 36 486Z
M14 488C28 560 36 640 36 720H12C16 640 18 560 14 488Z" fill="#8c2333"/>
<path d="M172 0C166 190 126 350 66 444C118 340 156 190 160 0ZM114 0C112 180 92 330 52 430C84 320 102 180 103 0Z
M55 0C56 180 48 330 30 430C42 320 46 180 45 0ZM26 500C42 570 50 650 51 720H44C42 650 38 570 26 500Z" fill="#d4554f"/>
<g fill="#f3c35c" stroke="#6b4318" stroke-width="3" stroke-linejoin="round">
<path d="M-4 462C16 474 40 474 56 464C62 470 62 480 56 487C40 496 14 496 -4 484Z"/>
<path d="M50 490H57V520H50Z"/><path d="M47 530H60L68 572Q53 580 39 572Z"/><circle cx="53.5" cy="524" r="9"/></g>
</svg>)svg";

constexpr std::string_view swagSvg = R"svg(<svg width="160" height="84">
<path d="M0 0H160V38Q80 122 0 38Z" fill="#1a0d14" opacity=".3"/>
<path d="M0 0H160V28Q80 108 0 28Z" fill="#f3c35c" stroke="#6b4318" stroke-width="3"/>
<path d="M-2 -2H162V18Q80 96 -2 18Z" fill="#b5343c"/>
<path d="M0 10Q80 78 160 10Q80 62 0 10ZM0 2Q80 46 160 2Q80 30 0 2Z" fill="#8c2333"/>
<path d="M24 22Q80 54 136 22Q80 46 24 22Z" fill="#d4554f"/>
<g fill="#f3c35c" stroke="#6b4318" stroke-width="3"><circle cx="0" cy="22" r="10"/><circle cx="160" cy="22" r="10"/></g>
</svg>)svg";

constexpr std::string_view hillsSvg = R"svg(<svg width="720" height="220">
<g stroke="#fff6e0" stroke-width="4">
<path d="M-10 230V150Q0 150 10 146C140 -30 330 -30 440 140C520 50 640 70 710 146Q720 150 730 150V230Z" fill="#cfd9a0"/>
<path d="M-160 230Q0 20 160 230ZM320 230Q470 80 620 230Z" fill="#a3c17e"/>
<path d="M90 230Q250 50 410 230ZM560 230Q720 20 880 230Z" fill="#a3c17e"/>
</g></svg>)svg";

SpriteFrame drawing(std::string_view svg) {
    return {.image = identifyImage("the theatre's curtains", std::string(svg)).value()};
}

/// From each side, `reach` wide.
void drawCurtains(const Page& page, double reach) {
    constexpr double fold = 64;
    for (const bool isRight : {false, true}) {
        const auto stripe = [&](double inner, double wide, Color color) {
            page.box({isRight ? page.width - inner : inner - wide, 0, wide, page.height}, color);
        };
        stripe(reach, reach, curtain);
        for (int index = 0; index * fold < reach; ++index) {
            stripe(reach - index * fold - 16, 9, curtainLight);
            stripe(reach - index * fold - 42, 22, curtainFold);
        }
        stripe(reach, 6, gold);
    }
}

void drawHills(const Page& page, double horizon) {
    static const SpriteFrame hills = drawing(hillsSvg);
    const double wide = hills.image->width;
    const double high = hills.image->height;
    const int tiles = static_cast<int>(std::ceil(page.width / 2 / wide));
    for (int tile = -tiles; tile < tiles; ++tile) {
        page.overlay.emplace_back(OverlayImage{{page.width / 2 + tile * wide, horizon - high, wide, high}, hills});
    }
}

void drawFrame(const Page& page, double drapeWidth) {
    static const SpriteFrame drape = drawing(drapeSvg);
    static const SpriteFrame swag = drawing(swagSvg);
    page.overlay.emplace_back(OverlayImage{{0, 0, drapeWidth, page.height}, drape});
    page.overlay.emplace_back(
        OverlayImage{.rect = {page.width - drapeWidth, 0, drapeWidth, page.height}, .frame = drape, .mirrored = true});
    const int swags = static_cast<int>(std::lround(page.width / swag.image->width));
    const double swagWidth = page.width / swags;
    for (int index = 0; index < swags; ++index) {
        page.overlay.emplace_back(OverlayImage{{index * swagWidth, 0, swagWidth, 0.8 * swag.image->height}, swag});
    }
}

} // namespace

void drawProscenium(const Page& page) {
    drawFrame(page, std::min(200.0, page.width / 6.4));
}

void drawBattleStage(const Page& page) {
    // At 450 on the scripts' canvas, whatever the page's shape.
    const double horizon = page.height / 2 + 90 * std::min(1.0, page.width / Canvas::width);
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
    drawFrame(page, std::min(110.0, page.width / 12));
}

void drawBattleCurtains(const Page& page, const Battles& battles, double between) {
    const std::optional<Battle>& battle = battles.current;
    const double ticks =
        battle ? std::abs(battle->ticks + between - Battle::transitionTicks) : battles.ticksSinceLast + between;
    if (const double closed = 1 - ticks / Battle::transitionTicks; closed > 0) {
        drawCurtains(page, page.width / 2 * closed * closed * (3 - 2 * closed));
    }
}

} // namespace diorama
