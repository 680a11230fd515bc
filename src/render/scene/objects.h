#pragma once

#include "content/shapes.h"
#include "render/frame.h"
#include "render/scene/acting.h"

namespace diorama {

/// An entity's model or, for the types that have one, a built-in look made of shapes.
void drawObject(const Performer& performer, Frame& frame);

/// Adds a shape, which fills the unit box that stands on the origin before `transform`.
void place(Frame& frame, Shape shape, const Transform& transform, Color color);
/// Fills that box with clear ice.
void drawIce(const Transform& box, Frame& frame);

} // namespace diorama
