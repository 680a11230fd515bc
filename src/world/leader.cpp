#include "world/leader.h"

#include "world/abilities/abilities.h"
#include "world/contacts.h"
#include "world/motion.h"
#include "world/party/members.h"

namespace diorama {
namespace {

/// A softer landing, as at the foot of a kerb, makes no sound.
constexpr double quietestLanding = 6;

} // namespace

void stepLeader(World& world, const Controls& controls) {
    if (world.jump) {
        return;
    }
    const bool hasControl = !world.locks.any() && !world.leader().walk;
    if (hasControl && !world.ability && controls.pressed.has(Action::Switch)) {
        rotateParty(world);
    }

    Stride stride{.fullSpeed = world.game->movement.walkSpeed};
    if (hasControl) {
        stride.velocity = steeringOf(world, controls.input) * stride.fullSpeed;
        stride.jump = controls.pressed.has(Action::Jump) && world.progress.vehicle.empty();
        if (stepAbility(world, controls, stride)) {
            return;
        }
    } else {
        world.leader().body.jumpWishTicks = 0;
    }

    const StrideResult result = stepWalker(world, world.leader(), stride);
    if (result.jumped) {
        world.reports.sound("jump");
    }
    if (result.landingSpeed > quietestLanding) {
        world.reports.sound("land");
        world.show(Effect::Kind::Dust, world.leader().position());
    }
}

void handControlTo(World& world, EntityIndex index) {
    cancelAbility(world);
    cancelWalk(world.entities[index]);
    world.leader().isResting = false;
    world.leaderIndex = index;
    disarmOverlapped(world);
}

} // namespace diorama
