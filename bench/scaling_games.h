#pragma once

#include "support/temp_folder.h"

#include <array>

namespace diorama {

/// One way in which a game can be large.
struct Growth {
    std::string_view name;
    std::string_view unit;
    int usualSize = 0;
    void (*write)(const TempFolder& folder, int size) = nullptr;
    bool startsFromSave = false;
};

extern const std::array<Growth, 5> growths;

} // namespace diorama
