#pragma once

#include "render/gl/program.h"

namespace diorama {

/// Draws a frame's blackout.
class TransitionPainter {
public:
    explicit TransitionPainter(Diagnostics& faults) : faults_(faults) {}

    void draw(const Frame& frame, const Lens& lens);

private:
    Diagnostics& faults_;
    std::map<Transition, gl::Program> programs_;
    gl::Quads quads_;
};

} // namespace diorama
