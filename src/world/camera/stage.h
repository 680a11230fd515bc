#pragma once

#include "world/camera/camera.h"
#include "world/party/chain.h"

namespace diorama {

/// Eases the stage camera towards `target`, unless a party jump is leading it.
void stepStage(Camera& camera, Vec3 target, const std::optional<PartyJump>& jump);
void snapStage(Camera& camera, Vec3 target);

/// Sets the eased offset to wherever the eye is, so that the change from orbit is smooth.
void takeOverEye(Camera& camera);

/// Moves each value by `ease` of what remains; a heading goes the short way round.
void easeTowards(Framing& framing, const Framing& target, double ease);

} // namespace diorama
