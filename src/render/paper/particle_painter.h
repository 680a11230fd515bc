#pragma once

#include "render/gl/program.h"

namespace diorama {

/// Draws particles as scraps of paper that face the eye, in the order given, over their halos.
class ParticlePainter {
public:
    explicit ParticlePainter(Diagnostics& faults);

    /// Returns the number of draw calls.
    int draw(std::span<const Particle> particles, const Lens& lens);

private:
    gl::Program scraps_;
    gl::Program halos_;
    gl::Quads quads_;
};

} // namespace diorama
