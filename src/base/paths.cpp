#include "base/paths.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {

namespace fs = std::filesystem;

bool isLetterOrDigit(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
           static_cast<unsigned char>(byte) >= 0x80;
}

std::expected<void, std::string> checkFileName(std::string_view name, std::string_view what, std::size_t longest,
                                               std::string_view signs) {
    const auto suits = [signs](char byte) { return isLetterOrDigit(byte) || signs.contains(byte); };
    if (name.empty() || name.starts_with('.') || name.size() > longest || !std::ranges::all_of(name, suits)) {
        return std::unexpected(fmt::format(R"({} cannot be {}; use letters, digits, "-" and "_", up to {} of them)",
                                           inQuotes(name), what, longest));
    }
    return {};
}

std::expected<void, std::string> checkSlotName(std::string_view slot) {
    return checkFileName(slot, "a slot", 64, "-_");
}

bool hasStrayLink(const fs::path& root, const fs::path& relative) {
    fs::path reached = root;
    for (const fs::path& part : relative) {
        reached /= part;
        std::error_code error;
        if (fs::is_symlink(reached, error)) {
            reached = fs::canonical(reached, error);
            if (error || std::ranges::mismatch(root, reached).in1 != root.end()) {
                return true;
            }
        } else if (error) {
            return false;
        }
    }
    return false;
}

std::vector<std::string> namesIn(const fs::path& root, const fs::path& folder) {
    std::vector<std::string> names;
    if (hasStrayLink(root, folder)) {
        return names;
    }
    std::error_code error;
    for (fs::directory_iterator entry(root / folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    std::ranges::sort(names);
    return names;
}

} // namespace diorama
