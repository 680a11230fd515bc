#pragma once

#include "render/gl/program.h"

namespace diorama {

/// Draws each fan as a wash of colour with a stronger rim.
class FanPainter {
public:
    explicit FanPainter(Diagnostics& faults);

    /// Returns the number of draw calls.
    int draw(std::span<const Fan> fans, const Lens& lens);

private:
    gl::Program program_;
    gl::Quads quads_;
};

} // namespace diorama
