#pragma once

#include "render/gl/program.h"

namespace diorama {

/// Draws each puff as a ring of paper discs that burst outwards and shrink away.
class PuffPainter {
public:
    explicit PuffPainter(Diagnostics& faults);

    /// Returns the number of draw calls.
    int draw(std::span<const Puff> puffs, const Lens& lens);

private:
    gl::Program program_;
    gl::Quads quads_;
};

} // namespace diorama
