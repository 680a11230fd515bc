#pragma once

#include "world/world.h"

/// Moving entities: by physics, by walks, and at once.
namespace diorama {

[[nodiscard]] bool hasPhysics(const World& world, const Entity& entity);
/// Null for the player and the map's own entities.
[[nodiscard]] Follower* followerOf(World& world, const Entity& entity);

/// Moves every entity but the leader and the followers who are on the trail.
void stepEntities(World& world, const Controls& controls);

/// One tick of physics, turning to face where it goes. A walk, if it has one, replaces `stride`.
StrideResult stepWalker(World& world, Entity& entity, Stride stride);

/// One tick of the walk of something without physics, which goes straight there, through anything.
void glide(World& world, Entity& entity);

/// Sets its pose and nothing else. Always use this, so that its collider and the locator keep up.
void setPose(World& world, Entity& entity, Vec3 position, double heading);
void face(World& world, Entity& entity, Vec3 point);

/// Puts it there at rest, clear of scenery if it has physics, and ends its walk.
void teleport(World& world, Entity& entity, Vec3 position);

/// One with physics finds its way there. The walk is over when `entity.walk` is empty, and `entity.hasArrived` then
/// tells how it went. One that takes far too long teleports to its point. Without `speed`, the entity's own.
void startWalk(World& world, Entity& entity, Vec3 target, std::optional<double> speed = std::nullopt,
               Walk::Kind kind = Walk::Kind::Scripted);
/// The same, for a caller that has chosen what the target goes along with.
void startCarriedWalk(World& world, Entity& entity, const CarriedPoint& target,
                      std::optional<double> speed = std::nullopt, Walk::Kind kind = Walk::Kind::Scripted);
/// Goes on with a walk from where the entity is now, by a new route.
void resumeWalk(World& world, Entity& entity, const Walk& walk);
/// Also ends a tween of its position.
void cancelWalk(Entity& entity);

[[nodiscard]] double walkingSpeed(const World& world, const Entity& entity);

} // namespace diorama
