#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// Where a rectangle of an Aseprite sheet belongs. Only its name says so: "title (layer) #tag 3.aseprite".
struct CelAddress {
    /// Empty unless the sheet was exported with Split Tags.
    std::string_view tag;
    /// Empty unless the sheet was exported with Split Layers.
    std::string_view layer;
    /// Ignore Empty leaves gaps in these.
    std::size_t frame = 0;
};

/// One for each name. Names of any other pattern are taken for whole frames, in order.
[[nodiscard]] std::vector<CelAddress> addressesOf(std::span<const std::string_view> names,
                                                  const std::set<std::string_view>& tags);

} // namespace diorama
