#include "content/aseprite_names.h"

#include "base/text.h"

#include <optional>
#include <tuple>
#include <utility>

namespace diorama {
namespace {

struct CelName {
    std::string_view title;
    CelAddress address;
    bool isOfAsepriteFile = false;
};

CelName parseCelName(std::string_view name, const std::set<std::string_view>& tags) {
    constexpr auto none = std::string_view::npos;
    CelName parsed{.isOfAsepriteFile = name.ends_with(".aseprite") || name.ends_with(".ase")};
    if (const std::size_t dot = name.find_last_of(". )"); dot != none && name[dot] == '.') {
        name = name.substr(0, dot);
    }
    // A sprite of one frame has no number.
    if (const std::size_t space = name.rfind(' '); space != none) {
        if (const auto number = parseInteger(name.substr(space + 1)); number && std::in_range<std::uint16_t>(*number)) {
            parsed.address.frame = static_cast<std::size_t>(*number);
            name = name.substr(0, space);
        }
    }
    if (const std::size_t mark = name.rfind(" #");
        mark != none && (tags.empty() ? !name.ends_with(')') : tags.contains(name.substr(mark + 2)))) {
        parsed.address.tag = name.substr(mark + 2);
        name = name.substr(0, mark);
    }
    if (const std::size_t open = name.find(" ("); open != none && name.ends_with(')')) {
        parsed.address.layer = name.substr(open + 2, name.size() - open - 3);
        name = name.substr(0, open);
    }
    parsed.title = name;
    return parsed;
}

} // namespace

std::vector<CelAddress> addressesOf(std::span<const std::string_view> names, const std::set<std::string_view>& tags) {
    std::vector<CelAddress> addresses;
    std::set<std::string_view> titles;
    std::set<std::string_view> namedTags;
    std::set<std::string_view> namedLayers;
    std::set<std::tuple<std::string_view, std::string_view, std::size_t>> distinct;
    bool isOfAsepriteFile = true;
    for (const std::string_view name : names) {
        const auto [title, address, hasExtension] = parseCelName(name, tags);
        titles.insert(title);
        namedTags.insert(address.tag);
        namedLayers.insert(address.layer);
        distinct.emplace(address.tag, address.layer, address.frame);
        isOfAsepriteFile = isOfAsepriteFile && hasExtension;
        addresses.push_back(address);
    }
    const bool isSplit = namedTags.size() > 1 || namedLayers.size() > 1;
    // Two tags of one name give their frames the same names.
    const bool isTrusted = titles.size() == 1 && (isSplit || (isOfAsepriteFile && distinct.size() == names.size()));
    // With no list of tags to go by, one " #" in every name is more likely part of the title.
    const bool hasTags = namedTags.size() > 1 || !tags.empty();
    for (std::size_t i = 0; i < addresses.size(); ++i) {
        addresses[i] = isTrusted ? addresses[i] : CelAddress{.frame = i};
        addresses[i].tag = hasTags ? addresses[i].tag : "";
    }
    return addresses;
}

} // namespace diorama
