#pragma once

#include "render/gl/program.h"

namespace diorama {

/// Draws particles as scraps of paper that face the eye, in the order given.
class ParticlePainter {
public:
    explicit ParticlePainter(Diagnostics& faults);

    /// Returns the number of draw calls.
    int draw(std::span<const Particle> particles, const Lens& lens);

private:
    gl::Program program_;
    gl::Quads quads_;
};

} // namespace diorama
