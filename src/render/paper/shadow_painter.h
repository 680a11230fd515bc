#pragma once

#include "render/gl/program.h"

namespace diorama {

/// Darkens whatever scenery lies in a short column under each cutout, so that a shadow takes the shape of the ground.
class ShadowPainter {
public:
    explicit ShadowPainter(Diagnostics& faults);

    /// `sceneryDepth` is a texture of the opaque scenery's depth. Returns the number of draw calls.
    int draw(std::span<const Cutout> cutouts, const Lens& lens, GLuint sceneryDepth);

private:
    gl::Program program_;
    gl::Quads quads_;
};

} // namespace diorama
