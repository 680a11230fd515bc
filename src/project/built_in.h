#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace diorama {

struct BuiltInFile {
    std::string_view name;
    std::string_view bytes;
};

/// The files of share/ by their paths from there, and "copyright".
[[nodiscard]] std::span<const BuiltInFile> builtInFiles();

/// Only for a name that there is.
[[nodiscard]] inline std::string builtInFile(std::string_view name) {
    return std::string(std::ranges::find(builtInFiles(), name, &BuiltInFile::name)->bytes);
}

} // namespace diorama
