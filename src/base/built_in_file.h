#pragma once

#include <string_view>

namespace diorama {

/// A file that `diorama_embed` in cmake/layers.cmake has compiled into the program.
struct BuiltInFile {
    std::string_view name;
    std::string_view bytes;
};

} // namespace diorama
