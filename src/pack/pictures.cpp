#include "pack/pictures.h"

#include "base/limits.h"
#include "content/load/assets.h"
#include "pack/browser/plain_svg.h"
#include "svg/worker.h"

#include <fmt/core.h>
#include <png.h>
#include <zlib.h>

#include <atomic>
#include <cmath>
#include <thread>

namespace diorama {
namespace {

/// The interface is laid out 720 units high.
constexpr double leastScale = 2;
/// For a picture that may fill the screen, for a character of unknown size, and for one that stands 6 m from the eye.
constexpr double pixelsForScreen = 1440;
constexpr double pixelsForFrame = 1024;
constexpr double pixelsForMetre = 256;
constexpr double mostPackedPixels = 4096.0 * 4096;

/// For each image that a sprite's description or Aseprite's file uses, the scale that its frames need.
ById<double> scalesOfSheets(const Shipment& shipment) {
    const GameFolder folder = shipment.asPacked();
    ById<double> scales;
    for (const std::string& name : shipment.files()) {
        const std::string extension = extensionOf(name);
        if ((extension != ".toml" && extension != ".json") || name == "game.toml" || name.starts_with("maps/")) {
            continue;
        }
        // A file that is no sprite is not at fault for that.
        Diagnostics ignored;
        const SpriteRef sprite = Assets(folder, ignored).sprite(name, {});
        if (!sprite) {
            continue;
        }
        for (const auto& [title, clip] : sprite->clips) {
            for (const SpriteFrame& frame : clip.frames) {
                double& scale = scales[frame.image->name];
                scale =
                    std::max(scale, sprite->pixelsPerMetre > 0 ? pixelsForMetre / sprite->pixelsPerMetre
                                                               : pixelsForFrame / std::max(frame.width, frame.height));
            }
        }
    }
    return scales;
}

/// A whole number where there is room, so that the cells of a sheet still meet between pixels.
double packedScale(const ImageFile& image, const ById<double>& sheets) {
    const double side = std::max(image.width, image.height);
    const auto sheet = sheets.find(image.name);
    const double wanted = std::max(sheet != sheets.end() ? sheet->second : pixelsForScreen / side, leastScale);
    const double most = std::min(limits::imageSide / side, std::sqrt(mostPackedPixels / image.width / image.height));
    return std::min(std::ceil(wanted), most >= 1 ? std::floor(most) : most);
}

std::string bigEndianBytes(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

std::expected<std::string, std::string> packedSvgOf(const ImageFile& image, double scale) {
    const auto scaled = [scale](int side) { return std::max(1, static_cast<int>(side * scale)); };
    const auto pixels = svg::rasterizeApart(image.bytes, scaled(image.width), scaled(image.height));
    if (!pixels) {
        return std::unexpected(pixels.error());
    }
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(pixels->width),
                     .height = static_cast<png_uint_32>(pixels->height),
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    std::string png(size, '\0');
    if (png_image_write_to_memory(&header, png.data(), &size, 0, pixels->data.data(), 0, nullptr) == 0) {
        return std::unexpected(header.message);
    }
    const std::string chunk =
        fmt::format(R"({}<svg width="{}" height="{}"/>)", packedSvgChunk, image.width, image.height);
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
    // A chunk's length does not count its type.
    return png.substr(0, size).insert(packedSvgChunkStart,
                                      bigEndianBytes(chunk.size() - 4) + chunk + bigEndianBytes(checksum));
}

std::vector<ImageRef> svgsOf(const Shipment& shipment) {
    const GameFolder folder = shipment.asPacked();
    std::vector<ImageRef> images;
    for (const std::string& name : shipment.files()) {
        // An image is told by its contents, whatever it is called.
        if (Diagnostics ignored; isImageName(name)) {
            if (ImageRef image = Assets(folder, ignored).image(name, {}); image && image->format == ImageFormat::Svg) {
                images.push_back(std::move(image));
            }
        }
    }
    return images;
}

void reportUndrawn(const ImageFile& image, const std::string& cause, Diagnostics& diagnostics) {
    diagnostics.error({image.name}, "the SVG cannot be drawn: " + cause);
}

} // namespace

Diagnostics faultsOfSvgs(const Shipment& shipment) {
    constexpr int side = 16;
    Diagnostics faults;
    for (const ImageRef& image : svgsOf(shipment)) {
        if (const auto pixels = svg::rasterizeApart(image->bytes, side, side); !pixels) {
            reportUndrawn(*image, pixels.error(), faults);
        }
    }
    return faults;
}

ById<std::string> packSvgs(const Shipment& shipment, PlainSvgs plain, Diagnostics& diagnostics) {
    const std::vector<ImageRef> images = svgsOf(shipment);
    const ById<double> sheets = scalesOfSheets(shipment);
    std::vector<std::expected<std::string, std::string>> drawn(images.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < images.size(); i = next++) {
            std::optional<std::string> kept = plain == PlainSvgs::Keep ? plainSvgOf(*images[i]) : std::nullopt;
            drawn[i] = kept ? std::move(*kept) : packedSvgOf(*images[i], packedScale(*images[i], sheets));
        }
    };
    // Each worker may take the whole of an SVG's limit of memory.
    std::vector<std::jthread> helpers(std::clamp(std::thread::hardware_concurrency(), 1U, 4U) - 1);
    std::ranges::generate(helpers, [&] { return std::jthread(work); });
    work();
    helpers.clear();

    ById<std::string> packed;
    for (std::size_t i = 0; i < images.size(); ++i) {
        if (drawn[i]) {
            packed[images[i]->name] = std::move(*drawn[i]);
        } else {
            reportUndrawn(*images[i], drawn[i].error(), diagnostics);
        }
    }
    return packed;
}

} // namespace diorama
