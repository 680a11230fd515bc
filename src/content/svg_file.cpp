#include "content/svg_file.h"

#include "base/base64.h"
#include "base/limits.h"
#include "base/text.h"
#include "content/gltf/container.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace diorama {
namespace {

using namespace std::string_view_literals;

constexpr auto npos = std::string_view::npos;
constexpr auto xmlSpaces = " \t\r\n"sv;
constexpr std::size_t mostLinkedBytes = 64 * limits::megabyte;
constexpr std::size_t mostLinkWarnings = 10;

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
            return without(element.substr(open + 1, close - open - 1), xmlSpaces);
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

std::expected<Vec2, std::string> sizeOfRoot(std::string_view element) {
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

/// The file that a tag draws from, if it names one. The tag is given without its "<".
std::string_view linkOf(std::string_view tag) {
    const std::string_view name = tag.substr(0, tag.find_first_of(xmlSpaces));
    if (name != "image" && name != "use" && name != "feImage") {
        return {};
    }
    const std::string_view plain = attribute(tag.substr(name.size()), "href");
    const std::string_view link = plain.empty() ? attribute(tag.substr(name.size()), "xlink:href") : plain;
    return link.starts_with("data:") ? ""sv : link.substr(0, link.find('#'));
}

std::string dataUriOf(const ImageFile& image) {
    const bool isPng = image.format == ImageFormat::Png || image.format == ImageFormat::PackedSvg;
    const char* other = image.format == ImageFormat::Jpeg ? "jpeg" : "svg+xml";
    return fmt::format("data:image/{};base64,{}", isPng ? "png" : other, encodeBase64(image.bytes));
}

/// Takes what it reads from `room`, and adds the file's name to those that `svg` links to.
std::expected<ImageRef, std::string> follow(std::string_view link, ImageFile& svg, const GameFolder& folder,
                                            std::size_t& room) {
    if (link.contains("://")) {
        return std::unexpected(inQuotes(link) + " is outside the game; embed it, or move it into the game");
    }
    const auto name = folder.find(gltf::percentDecoded(link), svg.name);
    auto bytes = name ? folder.readBytes(*name) : name;
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    svg.linked.push_back(*name);
    if (bytes->size() > room) {
        return std::unexpected(fmt::format("{} takes its links over the limit of {} MB", inQuotes(*name),
                                           mostLinkedBytes / limits::megabyte));
    }
    room -= bytes->size();
    return identifyImage(*name, std::move(*bytes));
}

} // namespace

bool isSvg(std::string_view text) {
    return svgElement(text).has_value();
}

std::expected<Vec2, std::string> measureSvg(std::string_view text) {
    return text.size() > limits::textBytes ? std::unexpected("is over the limit of 16 MB for a text file")
                                           : sizeOfRoot(svgElement(text).value_or(""));
}

void mendSvg(std::string& text) {
    const std::size_t firstTag = text.find('<');
    if (const std::size_t start = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
        firstTag != start && text.compare(firstTag, 6, "<?xml ") == 0 && text.find('>', firstTag) != npos) {
        std::rotate(&text[start], &text[firstTag], &text[text.find('>', firstTag) + 1]);
    }
    for (std::size_t at = text.find("<!--"), end = 0; at != npos; at = text.find("<!--", end)) {
        end = std::min(text.find("-->", at + 4), text.size());
        for (at += 4; at < end; ++at) {
            if (static_cast<unsigned char>(text[at]) > 127 || (text[at] == '-' && text[at + 1] == '-')) {
                text[at] = ' ';
            }
        }
    }
}

std::vector<std::string_view> linksOfSvg(std::string_view text) {
    std::vector<std::string_view> links;
    for (std::size_t at = text.find('<'), next = 0; at != npos; at = next) {
        const bool isComment = text.substr(at).starts_with("<!--");
        next = text.find('<', isComment ? text.find("-->", at) : at + 1);
        if (const std::string_view link = linkOf(text.substr(at + 1, next - at - 1)); !link.empty()) {
            links.push_back(link);
        }
    }
    return links;
}

ImageRef withLinksEmbedded(const ImageRef& svg, const GameFolder& folder, std::vector<std::string>& warnings) {
    const std::string_view text = svg->bytes;
    ImageFile whole{svg->name, svg->format, svg->width, svg->height};
    std::size_t copied = 0;
    std::size_t room = mostLinkedBytes;
    for (const std::string_view link : linksOfSvg(text)) {
        if (warnings.size() == mostLinkWarnings) {
            break;
        }
        if (const auto image = follow(link, whole, folder, room)) {
            const auto start = static_cast<std::size_t>(link.data() - text.data());
            whole.bytes.append(text.substr(copied, start - copied)).append(dataUriOf(**image));
            copied = start + link.size();
        } else {
            warnings.push_back(fmt::format("a link in {} is left out: {}", inQuotes(svg->name), image.error()));
        }
    }
    if (whole.linked.empty()) {
        return svg;
    }
    whole.bytes.append(text.substr(copied));
    return std::make_shared<const ImageFile>(std::move(whole));
}

} // namespace diorama
