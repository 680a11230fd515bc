#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace diorama {

struct Library {
    /// What the loader looks for, such as "libz.so.1".
    std::string name;
    std::filesystem::path path;
    /// The player's graphics driver, sound server or desktop may load it too, and may need a newer one than this. So it
    /// is used only where the machine has none that will do.
    bool isSpare = false;
};

/// What a program is linked with, at any depth, without the C library and the graphics driver. What is only opened at
/// run time, such as OpenGL, PipeWire and udev, belongs to the machine as well. `program` is the bytes of one that
/// needs no library which the running program lacks.
[[nodiscard]] std::vector<Library> librariesToShip(std::string_view program);

} // namespace diorama
