#include "world/npc/reactions.h"

#include "base/ticks.h"
#include "world/motion.h"
#include "world/npc/enemies.h"
#include "world/npc/guards.h"
#include "world/npc/patrols.h"
#include "world/npc/roaming.h"
#include "world/riding.h"
#include "world/routes/planner.h"
#include "world/routes/steering.h"

#include <algorithm>

namespace diorama {
namespace {

using Mood = ActorState::Mood;

constexpr int startledTicks = 24;
/// Long enough for the player to see a charge coming.
constexpr int windUpTicks = 40;
/// How long it goes on without seeing the leader, or without a way to it.
constexpr int chasingPatience = 120;
/// Its patience lasts this many times longer while it is going round something.
constexpr int patienceOnDetours = 4;
/// The planner's share of this many ticks is enough for any way that it would not give up on.
constexpr int chasersSearchTicks = 4;
/// One that starts no battle stops this far from the leader, rather than pressing against it.
constexpr double politeDistance = 0.6;
/// A charge ends this far beyond where the leader stood.
constexpr double overshoot = 3;
/// One that backs away looks this far ahead, and chooses again after this many ticks.
constexpr double retreatReach = 3;
constexpr int retreatTicks = 12;
/// It flees until the leader is this many times its `notice` away.
constexpr double safeShare = 1.5;
/// One that keeps its distance stands still within this much of it.
constexpr double distanceSlack = 0.3;

double distanceToLeader(const World& world, const Entity& entity) {
    return length(world.leader().position() - entity.position());
}

bool sensesLeader(const World& world, const Entity& entity, double distance) {
    return distanceToLeader(world, entity) <= distance && !world.isUnderground() && world.battleGrace == 0;
}

bool seesLeader(const World& world, const Entity& entity, double distance) {
    return sensesLeader(world, entity, distance) && hasLineOfSight(world, entity, world.leader().position());
}

Vec3 postOf(const World& world, const Entity& entity) {
    return carriedSinceStart(groundUnder(world, entity), entity.state.get<ActorState>().post);
}

bool isTooFarOut(const World& world, const Entity& entity, const Actor& actor) {
    return length(flat(entity.position() - postOf(world, entity))) > actor.giveUp;
}

void startle(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    interrupt(entity);
    if (state.mood == Mood::Calm) {
        state.post = actor.path.empty() ? entity.definition->position
                                        : takenBackToStart(groundUnder(world, entity), entity.position());
    }
    state.mood = Mood::Startled;
    state.waitTicks = actor.behavior == Behavior::Charge ? windUpTicks : startledTicks;
    entity.emote = {"!", 2 * startledTicks};
    world.reports.sound("notice");
}

void beginReaction(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    dropGoal(entity);
    state.patienceTicks = chasingPatience;
    if (actor.behavior == Behavior::Charge) {
        const double speed = actor.chargeSpeed.value_or(2 * walkingSpeed(world, entity));
        state.mood = Mood::Charging;
        state.goal = directionOf(entity.heading) * speed;
        state.patienceTicks = toTicks(std::min((distanceToLeader(world, entity) + overshoot) / speed, 600.0));
    } else {
        const bool isShy = actor.behavior == Behavior::Flee || actor.behavior == Behavior::KeepDistance;
        state.mood = isShy ? Mood::Wary : Mood::Chasing;
    }
}

void turnBackToPost(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    const Vec3 post = postOf(world, entity);
    state.mood = Mood::Returning;
    state.goal.reset();
    state.patienceTicks = patienceFor(entity, post, walkingSpeed(world, entity));
    entity.emote = {"?", ticksPerSecond};
    setGoal(world, entity, pinToRide(world, entity, post), {0.2, 4 * actor.giveUp, 2 * chasersSearchTicks});
}

/// Returns false if it dare not go on.
bool closeIn(World& world, Entity& entity, const Actor& actor, double speed) {
    const Entity& leader = world.leader();
    const double touching = entity.body.capsule.radius + leader.body.capsule.radius;
    trackGoal(world, entity, pinToRide(world, entity, leader.position()),
              {0.9 * touching, 3 * actor.giveUp, chasersSearchTicks});
    return headFor(world, entity, leader.position(), speed);
}

/// The direction that gets it furthest from the leader, within its range. None if it is cornered.
std::optional<Vec3> chooseRetreat(const World& world, const Entity& entity, const Actor& actor) {
    const Vec3 threat = world.leader().position();
    const Vec3 away = normalized(flat(entity.position() - threat), directionOf(entity.heading));
    const Vec3 post = postOf(world, entity);
    const double range = std::max(actor.giveUp, length(flat(entity.position() - post)));
    std::optional<Vec3> best;
    double furthest = length(flat(entity.position() - threat));
    for (const double turn : {0, 30, -30, 60, -60, 90, -90, 115, -115}) {
        const Vec3 direction = turned(away, turn);
        const TrialEnd end = tryWalk(world, entity, entity.position() + direction * retreatReach);
        const bool hasRoom = length(flat(end.feet - entity.position())) > entity.body.capsule.radius + 0.6 &&
                             length(flat(entity.position() + direction - post)) <= range;
        if (hasRoom && length(flat(end.feet - threat)) > furthest) {
            furthest = length(flat(end.feet - threat));
            best = direction;
        }
        // Turning further could only lead less far away.
        if (best && !end.barrier) {
            break;
        }
    }
    return best;
}

void backAway(World& world, Entity& entity, const Actor& actor, ActorState& state, double speed) {
    if (--state.waitTicks <= 0) {
        state.waitTicks = retreatTicks;
        state.goal = chooseRetreat(world, entity, actor);
    }
    dropGoal(entity);
    if (!state.goal || !headFor(world, entity, entity.position() + *state.goal * retreatReach, speed)) {
        face(world, entity, world.leader().position());
    }
}

/// Returns false if it has no way to do so.
bool keepAway(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    const bool flees = actor.behavior == Behavior::Flee;
    const double excess = distanceToLeader(world, entity) - (flees ? safeShare * actor.notice : actor.distance);
    // Slowing down near its distance lets it keep pace with a slow leader without starting and stopping.
    const double speed = std::min(walkingSpeed(world, entity), flees ? Bounds::endless : 4 * std::abs(excess));
    if (excess < (flees ? 0 : -distanceSlack)) {
        backAway(world, entity, actor, state, speed);
        return true;
    }
    state.waitTicks = 0;
    if (!flees && excess > distanceSlack) {
        return closeIn(world, entity, actor, speed);
    }
    face(world, entity, world.leader().position());
    return !flees;
}

void engage(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    const double nearEnough = actor.encounter.isNull() ? politeDistance : 0;
    const bool isOnTrack = state.mood == Mood::Wary ? keepAway(world, entity, actor, state)
                                                    : entity.distanceTo(world.leader().body.capsule) < nearEnough ||
                                                          closeIn(world, entity, actor, walkingSpeed(world, entity));
    const double sight = 2 * std::max(actor.notice, actor.behavior == Behavior::KeepDistance ? actor.distance : 0);
    if (isOnTrack && seesLeader(world, entity, sight)) {
        state.patienceTicks = chasingPatience;
    } else if (!isOnTrack || !isGoingRound(entity) || world.tick % patienceOnDetours == 0) {
        --state.patienceTicks;
    }
    const bool isLuredOut = actor.behavior != Behavior::Flee && isTooFarOut(world, entity, actor);
    if (state.patienceTicks <= 0 || world.battleGrace > 0 || isLuredOut) {
        turnBackToPost(world, entity, actor, state);
    }
}

/// Its `goal` holds its velocity.
void charge(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    const Vec3 velocity = *state.goal;
    const bool isStopped = dot(entity.motion, velocity) < dot(entity.body.velocity, velocity) / 2 - 1e-6;
    if (isStopped && entity.distanceTo(world.leader().body.capsule) > politeDistance) {
        stun(world, entity, Blow::Dash);
    } else if (isStopped || --state.patienceTicks <= 0 || world.battleGrace > 0 || isTooFarOut(world, entity, actor) ||
               (entity.body.footing && !isSafeAhead(world, entity, velocity))) {
        state.mood = Mood::Resting;
        state.goal.reset();
        state.waitTicks = toTicks(actor.pause);
    } else {
        entity.wish = velocity;
    }
}

void rest(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    if (--state.waitTicks > 0) {
        return;
    }
    if (seesLeader(world, entity, 2 * actor.notice) && !isTooFarOut(world, entity, actor)) {
        startle(world, entity, actor, state);
    } else {
        turnBackToPost(world, entity, actor, state);
    }
}

void goHome(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    state.patienceTicks -= isGoingRound(entity) ? 0 : 1;
    if (actor.behavior == Behavior::Flee && seesLeader(world, entity, actor.notice)) {
        startle(world, entity, actor, state);
    } else if (state.patienceTicks <= 0 ||
               !headFor(world, entity, postOf(world, entity), walkingSpeed(world, entity))) {
        state.mood = Mood::Calm;
    }
}

void bide(World& world, Entity& entity, const Actor& actor, ActorState& state) {
    // An ambusher is meant to lie behind something, so it needs no line of sight.
    const bool liesInWait = actor.behavior == Behavior::Ambush;
    if ((liesInWait ? sensesLeader : seesLeader)(world, entity, actor.notice)) {
        startle(world, entity, actor, state);
    } else if (actor.path.empty() && !liesInWait) {
        wander(world, entity);
    }
}

} // namespace

void reactToLeader(World& world, Entity& entity) {
    const Actor& actor = *entity.definition->as<Actor>();
    auto& state = entity.state.get<ActorState>();
    switch (state.mood) {
    case Mood::Calm:
        bide(world, entity, actor, state);
        break;
    case Mood::Startled:
        face(world, entity, world.leader().position());
        if (--state.waitTicks <= 0) {
            beginReaction(world, entity, actor, state);
        }
        break;
    case Mood::Chasing:
    case Mood::Wary:
        engage(world, entity, actor, state);
        break;
    case Mood::Charging:
        if (state.goal) {
            charge(world, entity, actor, state);
        } else {
            state.mood = Mood::Resting;
        }
        break;
    case Mood::Resting:
        rest(world, entity, actor, state);
        break;
    case Mood::Returning:
        goHome(world, entity, actor, state);
        break;
    }
}

void updateHiding(World& world, Entity& entity) {
    const auto& state = entity.state.get<ActorState>();
    // One that a scene has brought out stays in view until the scene is over.
    const bool hides = state.mood == Mood::Calm && !state.isStunned() && !entity.walk &&
                       (entity.isAway || world.tick == 1 || !world.locks.any());
    if (std::exchange(entity.isAway, hides) != hides && world.tick > 1) {
        world.show(Effect::Kind::Puff, entity.position());
    }
}

} // namespace diorama
