#include "world/placement.h"
#include "world/respawn.h"
#include "world/solids.h"
#include "world/types/toolkit.h"

namespace diorama {
namespace {

/// Returns false while the leader is only being carried through it by a respawn or a travel.
bool passCheckpoint(World& world, EntityIndex index) {
    const Entity& checkpoint = world.entities[index];
    if (world.respawn || world.departure) {
        return false;
    }
    // Its centre, since the leader first touches it at its rim, and perhaps in mid-jump.
    const Capsule centre = world.leader().body.capsule.at(checkpoint.position());
    const std::optional<Ground> ground = findGround(world, centre, checkpoint.definition->size.y);
    if (ground && isSafeToReturnTo(world, centre.at(ground->feet), ground->owner)) {
        world.respawnPoint = whereaboutsOf(world);
        world.respawnPoint.position = ground->feet;
        world.wantsRespawnPoint = false;
    } else {
        markRespawnPoint(world);
    }
    return true;
}

} // namespace

EntityRules checkpointType() {
    EntityRules type{{"checkpoint", "Becomes the respawn point when the leader passes it.", {.size = {2, 2, 2}}}};
    type.isRegion = true;
    type.zone = Zone::RespawnPoint;
    type.enter = passCheckpoint;
    type.outline = Color::hex(0x7bf58a);
    return type;
}

} // namespace diorama
