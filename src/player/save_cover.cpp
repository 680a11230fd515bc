#include "player/save_cover.h"

#include "render/images/raster.h"

#include <algorithm>
#include <ctime>

namespace diorama {
namespace {

std::string localDate() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", localtime_r(&now, &parts))};
}

/// The middle of the picture, where the party is, in the shape of a wide screen.
Pixels thumbnailOf(const Pixels& screen) {
    constexpr int widest = 400;
    const int width = std::max(1, std::min(screen.width, screen.height * 16 / 9));
    const int height = std::max(1, width * 9 / 16);
    Pixels pixels = cropped(screen, (screen.width - width) / 2, (screen.height - height) / 2, width, height, 0);
    while (pixels.width > widest) {
        pixels = halved(pixels);
    }
    return pixels;
}

} // namespace

SaveCover coverFor(Frame frame, PixelSize size, Renderer& renderer) {
    SaveCover cover{localDate()};
    if (!frame.backdrop || size.width <= 0 || size.height <= 0) {
        return cover;
    }
    frame.overlay = frame.topOverlay = {};
    frame.notice.clear();
    frame.blackout = 0;
    frame.isCovered = false;
    // At any other size, the renderer would prepare its pictures anew.
    if (const auto screen = renderer.screenshot(frame, size.width, size.height)) {
        cover.picture = encodeJpeg(thumbnailOf(*screen));
    }
    return cover;
}

} // namespace diorama
