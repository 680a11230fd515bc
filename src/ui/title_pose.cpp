#include "ui/title_pose.h"

#include "base/angles.h"
#include "world/solids.h"

namespace diorama {

World posedForTitle(World world) {
    constexpr double elbowRoom = 0.6;
    constexpr double mostDrop = 0.5;
    const double rightwards = world.camera.viewHeading + 90;
    const Vec3 right = directionOf(rightwards);
    world.locks = {};
    world.leader().heading = rightwards;
    std::array outermost{world.leader().body.capsule, world.leader().body.capsule};
    for (EntityIndex index = world.firstFollower(); index < world.entities.size(); ++index) {
        const std::size_t side = (index - world.firstFollower()) % 2;
        world.entities[index].heading = rightwards;
        Capsule& capsule = world.entities[index].body.capsule;
        const double apart = outermost[side].radius + elbowRoom + capsule.radius;
        const Capsule beside = capsule.at(outermost[side].feet + right * (side == 0 ? -apart : apart));
        if (const std::optional<Ground> ground = findGround(world, beside, mostDrop)) {
            capsule.feet = ground->feet;
            outermost[side] = capsule;
        }
    }
    return world;
}

} // namespace diorama
