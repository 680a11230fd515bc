#pragma once

#include <string>
#include <utility>
#include <vector>

namespace diorama {

/// One download of a page. Files are gathered into a few of these, since each request takes time, and itch.io allows
/// only so many. They are deflated here, because a static host may not compress what it serves.
struct PagePart {
    /// Has a checksum in it, so that no cache can give a player parts of two versions.
    std::string file;
    std::string bytes;
    bool isDeflated = false;
    /// The path and the size of each file that it holds, in order.
    std::vector<std::pair<std::string, std::size_t>> entries;
};

[[nodiscard]] PagePart storedPart(std::string bytes, std::string_view extension);
[[nodiscard]] PagePart deflatedPart(std::string_view bytes, std::string_view extension);

/// `files` holds paths and their bytes. It gives more than one part only if they are very large.
[[nodiscard]] std::vector<PagePart> partsHolding(const std::vector<std::pair<std::string, std::string>>& files);

} // namespace diorama
