#include "pack/browser/plain_svg.h"

#include "base/limits.h"
#include "content/svg_file.h"
#include "svg/worker.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace diorama {
namespace {

/// Whether a style, or an attribute's name, asks for something that browsers and librsvg do not draw alike.
bool mayDiffer(std::string_view text) {
    return std::ranges::any_of(std::array{"@", "/*", "background", "blend", "context-", "filter", "mask", "transform-",
                                          "var(", "vector-effect"},
                               [&](const char* word) { return text.contains(word); });
}

bool isUnseen(const pugi::xml_node& node) {
    const std::string_view name = node.name();
    const bool isHidden = node.attribute("display").value() == std::string_view("none") ||
                          std::string_view(node.attribute("style").value()).contains("display:none");
    return name.contains(':') || name == "metadata" || name == "title" || name == "desc" || isHidden;
}

/// Returns whether what is left is plain.
bool stripAttributes(pugi::xml_node node) {
    for (const pugi::xml_attribute& attribute : std::vector(node.attributes_begin(), node.attributes_end())) {
        const std::string_view name = attribute.name();
        const std::string_view value = attribute.value();
        if (name == "href" || name == "xlink:href") {
            if (!value.starts_with('#')) {
                return false;
            }
        } else if ((name.contains(':') && name != "xmlns:xlink") || name.starts_with("data-")) {
            node.remove_attribute(attribute);
        } else if (mayDiffer(name == "style" ? value : name)) {
            return false;
        }
    }
    return true;
}

bool strip(pugi::xml_node node, int depth) {
    static const std::set<std::string_view> plainElements{
        "circle",   "clipPath",       "defs", "ellipse", "g",     "line", "linearGradient", "path", "polygon",
        "polyline", "radialGradient", "rect", "stop",    "style", "svg",  "symbol",         "use"};
    if (node.type() != pugi::node_element) {
        return !mayDiffer(node.value());
    }
    if (depth > limits::nesting || !plainElements.contains(node.name()) || !stripAttributes(node)) {
        return false;
    }
    for (const pugi::xml_node& child : std::vector(node.begin(), node.end())) {
        if (isUnseen(child)) {
            node.remove_child(child);
        } else if (!strip(child, depth + 1)) {
            return false;
        }
    }
    return true;
}

/// A browser gives a drawing that has no size of its own an arbitrary one.
void fixSize(pugi::xml_node root, Vec2 size) {
    const auto set = [&](const char* name, const std::string& value) {
        root.remove_attribute(name);
        root.append_attribute(name) = value.c_str();
    };
    set("xmlns", "http://www.w3.org/2000/svg");
    set("width", fmt::format("{}", size.x));
    set("height", fmt::format("{}", size.y));
    if (!root.attribute("viewBox")) {
        set("viewBox", fmt::format("0 0 {} {}", size.x, size.y));
    }
}

} // namespace

std::optional<std::string> plainSvgOf(const ImageFile& image) {
    pugi::xml_document document;
    if (!document.load_buffer(image.bytes.data(), image.bytes.size()) || !strip(document.document_element(), 0)) {
        return std::nullopt;
    }
    fixSize(document.document_element(), measureSvg(image.bytes).value());
    std::ostringstream text;
    document.document_element().print(text, "", pugi::format_raw);

    // What was taken out may have been used after all, as a shape on a hidden layer is by its clones.
    constexpr int side = 96;
    const auto before = svg::rasterizeApart(image.bytes, side, side);
    return before && before == svg::rasterizeApart(text.view(), side, side) ? std::optional(text.str()) : std::nullopt;
}

} // namespace diorama
