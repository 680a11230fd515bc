#include "world/leader.h"

#include "world/abilities/abilities.h"
#include "world/contacts.h"
#include "world/insides/doors.h"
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
    const Place partysPlace = world.leaderIndex == 0 ? world.place : world.entities[0].place;
    world.leaderIndex = index;
    // A party that waits belongs where it was left, and the view goes back there with the control.
    for (EntityIndex member = 0; member < world.entities.size();
         member = member == 0 ? world.firstFollower() : member + 1) {
        world.entities[member].place = index == 0 ? Place::Everywhere : partysPlace;
    }
    if (index == 0) {
        setInside(world, partysPlace);
    }
    disarmOverlapped(world);
}

} // namespace diorama
