#include "content/image_file.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/vec.h"

#include <fmt/core.h>

#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace diorama {
namespace {

using namespace std::string_view_literals;

/// Width and height in pixels, or why there are none.
using Measured = std::expected<Vec2, std::string>;

constexpr auto npos = std::string_view::npos;
constexpr auto pngSignature = "\x89PNG\r\n\x1A\n"sv;
constexpr auto spaces = " \t\r\n"sv;

std::size_t bigEndian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (const char byte : bytes.substr(at, size)) {
        value = value << 8U | static_cast<unsigned char>(byte);
    }
    return value;
}

Vec2 pixels(std::size_t width, std::size_t height) {
    return {static_cast<double>(width), static_cast<double>(height)};
}

/// A picture that is too large is refused for that, whatever else is wrong with it.
bool isTooLarge(const std::optional<Vec2>& size) {
    return size && std::round(std::max(size->x, size->y)) > limits::imageSide;
}

Measured measurePng(std::string_view bytes) {
    // A chunk is its length, its type, its data and a checksum.
    constexpr std::size_t framing = 12;
    std::optional<Vec2> size;
    bool hasPixels = false;
    for (std::size_t at = pngSignature.size(); at + framing <= bytes.size(); at += framing + bigEndian(bytes, at, 4)) {
        const std::string_view type = bytes.substr(at + 4, 4);
        if (type == "IHDR" && !size && at + 16 <= bytes.size()) {
            size = pixels(bigEndian(bytes, at + 8, 4), bigEndian(bytes, at + 12, 4));
        }
        hasPixels = hasPixels || type == "IDAT";
        if (isTooLarge(size) || (type == "IEND" && size && hasPixels)) {
            return *size;
        }
    }
    return std::unexpected("is a PNG file that is cut short or damaged");
}

Measured measureJpeg(std::string_view bytes) {
    constexpr std::size_t startOfScan = 0xDA;
    std::optional<Vec2> size;
    // Skipping segments by their length passes over a thumbnail, which has a size and an end of its own.
    for (std::size_t at = 2; at != npos && at + 9 <= bytes.size(); at = bytes.find('\xFF', at)) {
        const std::size_t marker = bigEndian(bytes, at + 1, 1);
        if (marker == 0xFF) {
            ++at;
            continue;
        }
        if (marker == startOfScan) {
            if (size && bytes.find("\xFF\xD9"sv, at) != npos) {
                return *size;
            }
            break;
        }
        const bool startsFrame = marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (startsFrame) {
            size = pixels(bigEndian(bytes, at + 7, 2), bigEndian(bytes, at + 5, 2));
        }
        if (isTooLarge(size)) {
            return *size;
        }
        at += 2 + bigEndian(bytes, at + 2, 2);
    }
    return std::unexpected("is a JPEG file that is cut short or damaged");
}

std::string_view after(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == npos ? ""sv : text.substr(at + mark.size());
}

std::string_view without(std::string_view text, std::string_view padding) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// What follows "<svg", if that opens the first element.
std::optional<std::string_view> svgElement(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.remove_prefix(3);
    }
    while (true) {
        // The brackets close a DOCTYPE that declares entities, as Illustrator's does.
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n]>"), text.size()));
        if (text.starts_with("<!--")) {
            text = after(text, "-->");
        } else if (text.starts_with("<?") || text.starts_with("<!")) {
            text.remove_prefix(std::min(text.find_first_of("<>", 1), text.size()));
        } else if (text.starts_with("<svg") && text.find_first_of(" \t\r\n/>") == 4) {
            return text.substr(4);
        } else {
            return std::nullopt;
        }
    }
}

/// Empty if the element's opening tag lacks it.
std::string_view attribute(std::string_view element, std::string_view name) {
    while (true) {
        const std::size_t open = element.find_first_of("\"'>");
        const std::size_t close = open == npos || element[open] == '>' ? npos : element.find(element[open], open + 1);
        if (close == npos) {
            return {};
        }
        if (without(element.substr(0, open), " \t\r\n=") == name) {
            return without(element.substr(open + 1, close - open - 1), spaces);
        }
        element.remove_prefix(close + 1);
    }
}

/// Nothing for a percentage, "auto" or no text: those leave the size to the view box.
std::optional<double> svgLength(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 8> units{{{"px", 1},
                                                                        {"in", 96},
                                                                        {"cm", 96 / 2.54},
                                                                        {"mm", 96 / 25.4},
                                                                        {"pt", 96.0 / 72},
                                                                        {"pc", 16},
                                                                        {"em", 16},
                                                                        {"", 1}}};
    for (const auto& [unit, size] : units) {
        if (text.ends_with(unit)) {
            const auto number = parseNumber(trimmed(text.substr(0, text.size() - unit.size())));
            return number ? std::optional(*number * size) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> viewBoxSize(std::string_view text) {
    constexpr auto separators = " \t\r\n,"sv;
    std::array<double, 4> box{};
    for (double& number : box) {
        text = without(text, separators);
        const std::string_view word = text.substr(0, text.find_first_of(separators));
        number = parseNumber(word).value_or(0);
        text.remove_prefix(word.size());
    }
    return box[2] > 0 && box[3] > 0 ? std::optional(Vec2{box[2], box[3]}) : std::nullopt;
}

Measured measureSvg(std::string_view element) {
    const auto width = svgLength(attribute(element, "width"));
    const auto height = svgLength(attribute(element, "height"));
    if (width && height) {
        return Vec2{*width, *height};
    }
    const auto box = viewBoxSize(attribute(element, "viewBox"));
    if (!box) {
        return std::unexpected("has no size; give its <svg> element a width and a height, or a viewBox");
    }
    if (width) {
        return Vec2{*width, *width * box->y / box->x};
    }
    return height ? Vec2{*height * box->x / box->y, *height} : *box;
}

/// Sets the image's format too.
Measured measure(ImageFile& image) {
    if (image.bytes.starts_with(pngSignature)) {
        image.format = ImageFormat::Png;
        return measurePng(image.bytes);
    }
    if (image.bytes.starts_with("\xFF\xD8\xFF")) {
        image.format = ImageFormat::Jpeg;
        return measureJpeg(image.bytes);
    }
    // The rasteriser cannot read UTF-16.
    if (image.bytes.starts_with("\xFF\xFE") || image.bytes.starts_with("\xFE\xFF")) {
        image.bytes = decodeText(image.bytes, image.name).value_or(image.bytes);
    }
    if (const auto element = svgElement(image.bytes)) {
        image.format = ImageFormat::Svg;
        return image.bytes.size() > limits::textBytes ? std::unexpected("is over the limit of 16 MB for a text file")
                                                      : measureSvg(*element);
    }
    return std::unexpected(image.bytes.empty() ? "is an empty file" : "is not a PNG, JPEG or SVG file");
}

} // namespace

std::expected<ImageRef, std::string> identifyImage(std::string name, std::string bytes) {
    ImageFile image{.name = std::move(name), .bytes = std::move(bytes)};
    const auto refuse = [&image](const std::string& cause) {
        return std::unexpected(fmt::format("the image {} {}", inQuotes(image.name), cause));
    };
    const Measured size = measure(image);
    if (!size) {
        return refuse(size.error());
    }
    if (size->x <= 0 || size->y <= 0) {
        return refuse("has no width or no height");
    }
    if (isTooLarge(*size)) {
        return refuse(
            fmt::format("is {:.10g} by {:.10g} pixels; the limit is {} a side", size->x, size->y, limits::imageSide));
    }
    image.width = std::max(1, static_cast<int>(std::lround(size->x)));
    image.height = std::max(1, static_cast<int>(std::lround(size->y)));
    return std::make_shared<const ImageFile>(std::move(image));
}

} // namespace diorama
