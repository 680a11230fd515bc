#pragma once

#include "base/built_in_file.h"

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace diorama {

/// The files of share/ by their paths from there, and "copyright".
[[nodiscard]] std::span<const BuiltInFile> builtInFiles();

/// Only for a name that there is.
[[nodiscard]] inline std::string builtInFile(std::string_view name) {
    return std::string(std::ranges::find(builtInFiles(), name, &BuiltInFile::name)->bytes);
}

} // namespace diorama
