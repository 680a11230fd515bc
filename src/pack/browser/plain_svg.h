#pragma once

#include "content/image_file.h"

#include <optional>

namespace diorama {

/// An SVG of shapes and gradients alone looks the same in every browser, and is a fraction of its picture's size. This
/// gives such a one without its comments, its hidden layers and its editor's notes, which may be private. Any other
/// gives nothing, and must ship as a picture.
[[nodiscard]] std::optional<std::string> plainSvgOf(const ImageFile& image);

} // namespace diorama
