#include "world/abilities/blows.h"

#include "world/npc/enemies.h"
#include "world/objects/ice.h"
#include "world/objects/switches.h"
#include "world/presence.h"
#include "world/solids.h"

namespace diorama {
namespace {

constexpr double swingWidth = 1.6;

void cut(World& world, EntityIndex grass) {
    world.reports.sound("cut");
    world.show(Effect::Kind::Leaves, world.entities[grass].body.capsule.centre());
    removeEntity(world, grass);
}

/// The capsule that fills a box best.
Capsule targetOf(const Entity& entity) {
    if (entity.isFigure()) {
        return entity.body.capsule;
    }
    const StandingBox box = entity.box();
    const double radius = std::min(box.size.x, box.size.z) / 2;
    return {box.base, radius, std::max(box.size.y, 2 * radius)};
}

bool isShielded(const World& world, Vec3 point) {
    const Vec3 from = world.leader().body.capsule.centre();
    const Solids solids(world);
    const std::optional<RayHit> wall = solids.vicinity().castRay(from, point - from);
    return wall && !wall->owner.movable;
}

} // namespace

void hit(World& world, EntityIndex index, Blow blow) {
    Entity& entity = world.entities[index];
    const EntityDefinition& definition = *entity.definition;
    if (definition.as<Switch>()) {
        hitSwitch(world, index, blow);
    } else if (definition.as<Grass>() && blow == Blow::Strike) {
        cut(world, index);
    } else if (definition.as<Droplet>() && blow == Blow::Freeze) {
        freezeDroplet(world, entity);
    } else if (definition.as<Droplet>() && blow == Blow::Strike) {
        knockIce(world, entity);
    } else if (definition.as<Actor>() && definition.as<Actor>()->isEnemy) {
        stun(world, entity, blow);
    } else if (definition.as<Actor>() && blow == Blow::Throw) {
        std::get<ActorState>(entity.state).wasHitByBoomerang = true;
    }
}

void swingAt(World& world, double reach, Blow blow) {
    const Entity& leader = world.leader();
    const Capsule& body = leader.body.capsule;
    const double depth = body.radius + reach;
    const Vec3 forward = directionOf(leader.heading);
    const StandingBox swing{body.feet + forward * (depth / 2), {swingWidth, body.height, depth}, leader.heading};
    // A wide thing, such as a long hedge, is hit where the swing ends, wherever its centre is.
    const Capsule tip = body.at(body.feet + forward * reach);

    for (EntityIndex index = 1; index < world.firstFollower(); ++index) {
        const Entity& entity = world.entities[index];
        const Capsule target = targetOf(entity);
        const bool isAhead = dot(target.feet - body.feet, forward) > 0;
        const bool isInSwing = (isAhead && overlaps(target, swing)) || entity.distanceTo(tip) < 0;
        if (isInSwing && index != world.leaderIndex && isRunning(world, entity) &&
            !isShielded(world, target.centre())) {
            hit(world, index, blow);
        }
    }
}

} // namespace diorama
