#include "ui/footsteps.h"

#include "base/ticks.h"

namespace diorama {

bool Footsteps::fall(const World& world) {
    constexpr double secondsAtWalkingPace = 0.2;
    const double stride = secondsAtWalkingPace * world.game->movement.walkSpeed;
    const Entity& leader = world.leader();
    const double metres = length(flat(leader.motion)) * tickSeconds;
    if (!leader.body.footing || metres == 0 || world.locks.stopsMap() || world.isUnderground() ||
        !world.progress.vehicle.empty()) {
        metresToNext_ = stride / 2;
        return false;
    }
    metresToNext_ -= metres;
    if (metresToNext_ > 0) {
        return false;
    }
    metresToNext_ = stride;
    return true;
}

} // namespace diorama
