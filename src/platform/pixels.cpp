#include "platform/pixels.h"

#include "base/files.h"

#include <SDL_image.h>

#include <cstring>
#include <memory>

namespace diorama {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

std::size_t appendToString(SDL_RWops* stream, const void* bytes, std::size_t size, std::size_t count) {
    static_cast<std::string*>(stream->hidden.unknown.data1)->append(static_cast<const char*>(bytes), size * count);
    return count;
}

} // namespace

Pixels Pixels::blank(int width, int height) {
    return {width, height, std::vector<Pixel>(static_cast<std::size_t>(width) * height)};
}

Pixels Pixels::taking(SDL_Surface* surface) {
    const Surface source(surface, SDL_FreeSurface);
    const Surface rgba(source ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0) : nullptr,
                       SDL_FreeSurface);
    if (!rgba || rgba->w == 0) {
        return {};
    }
    Pixels pixels = blank(rgba->w, rgba->h);
    for (int y = 0; y < pixels.height; ++y) {
        const char* row = static_cast<const char*>(rgba->pixels) + static_cast<std::ptrdiff_t>(y) * rgba->pitch;
        std::memcpy(&pixels.at(0, y), row, sizeof(Pixel) * pixels.width);
    }
    return pixels;
}

std::expected<void, std::string> savePng(const std::filesystem::path& path, const Pixels& pixels) {
    const Surface surface(SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Pixel*>(pixels.data.data()), pixels.width,
                                                             pixels.height, 32, pixels.width * 4,
                                                             SDL_PIXELFORMAT_RGBA32),
                          SDL_FreeSurface);
    // Encoded in memory, because SDL_image does not notice a write that fails.
    std::string png;
    SDL_RWops stream{};
    stream.write = appendToString;
    stream.hidden.unknown.data1 = &png;
    if (!surface || IMG_SavePNG_RW(surface.get(), &stream, 0) != 0) {
        return std::unexpected(SDL_GetError());
    }
    return writeFile(path, png);
}

} // namespace diorama
