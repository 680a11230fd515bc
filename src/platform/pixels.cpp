#include "platform/pixels.h"

#include "base/files.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

namespace diorama {
namespace {

void appendToString(void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
}

} // namespace

Pixels Pixels::blank(int width, int height) {
    return {width, height, std::vector<Pixel>(static_cast<std::size_t>(width) * height)};
}

std::expected<Pixels, std::string> decodePixels(std::string_view file) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &width,
                              &height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!decoded) {
        const char* cause = stbi_failure_reason();
        return std::unexpected(cause != nullptr ? cause : "bad data");
    }
    Pixels pixels = Pixels::blank(width, height);
    std::memcpy(pixels.data.data(), decoded.get(), pixels.data.size() * sizeof(Pixel));
    return pixels;
}

std::string encodeJpeg(const Pixels& pixels) {
    constexpr int quality = 80;
    std::string jpeg;
    stbi_write_jpg_to_func(appendToString, &jpeg, pixels.width, pixels.height, 4, pixels.data.data(), quality);
    return jpeg;
}

std::string encodePng(const Pixels& pixels) {
    std::string png;
    if (stbi_write_png_to_func(appendToString, &png, pixels.width, pixels.height, 4, pixels.data.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return png;
}

std::expected<void, std::string> savePng(const std::filesystem::path& path, const Pixels& pixels) {
    return writeFile(path, encodePng(pixels));
}

} // namespace diorama
