#pragma once

#include "render/frame.h"
#include "render/scene/acting.h"

namespace diorama {

/// A character, or a thing with a sprite, as paper.
void drawFigure(const Performer& performer, Vec3 leaderFeet, Frame& frame);

/// A character that has a model.
void drawModelledFigure(const Performer& performer, Vec3 leaderFeet, Frame& frame);

/// What shows round an entity of any look: its emote, snores, stars and ice, and the earth over one who is underground.
void drawMood(const Performer& performer, Frame& frame);

} // namespace diorama
