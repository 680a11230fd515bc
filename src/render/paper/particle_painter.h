#pragma once

#include "render/gl/program.h"

#include <optional>

namespace diorama {

/// Draws particles as scraps of paper that face the eye, in the order given, over their halos.
class ParticlePainter {
public:
    explicit ParticlePainter(Diagnostics& faults);

    /// Both return the number of draw calls.
    int draw(std::span<const Particle> particles, const Lens& lens);
    /// What shows through a cutout must be drawn before it.
    int drawBehindMarks(std::span<const Particle> particles, const Lens& lens, GLuint sceneryDepth);

private:
    struct Programs {
        Programs(bool readsSceneryDepth, Diagnostics& faults);

        gl::Program scraps;
        gl::Program halos;
    };

    int drawWith(const Programs& programs, std::span<const Particle> particles, const Lens& lens);

    Diagnostics& faults_;
    Programs plain_;
    /// Most games never need these.
    std::optional<Programs> behindMarks_;
    gl::Quads quads_;
};

} // namespace diorama
