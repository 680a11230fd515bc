#include "render/scene/acting.h"

#include "world/presence.h"

namespace diorama {
namespace {

constexpr double flipPerTick = 22.5;
constexpr double burialPerTick = 0.125;
constexpr int throwingTicks = 16;
/// Slower than this, in metres a second, it is standing.
constexpr double slowestWalk = 0.3;
/// Vertical speeds below this are a step on a stair, and do not start a jump or a fall.
constexpr double slowestLeap = 2.5;

bool goesWithLeader(const World& world, EntityIndex index) {
    return index == world.leaderIndex || (world.leaderIndex == 0 && index >= world.firstFollower());
}

bool isBuried(const World& world, EntityIndex index) {
    return (world.isUsing(Ability::Dig) && goesWithLeader(world, index)) ||
           (index >= world.firstFollower() && world.chain.followers[index - world.firstFollower()].isBuried);
}

std::optional<Act> actOfAbility(const World& world, EntityIndex index) {
    if (isBuried(world, index)) {
        return Act::Dig;
    }
    if (!world.ability || !goesWithLeader(world, index)) {
        return std::nullopt;
    }
    const Entity& entity = world.entities[index];
    const bool leads = index == world.leaderIndex;
    const auto onlyIf = [](bool holds, Act act) { return holds ? std::optional(act) : std::nullopt; };
    switch (world.ability->ability) {
    case Ability::Throw:
        return onlyIf(leads && world.ability->ticks <= throwingTicks, Act::Throw);
    case Ability::Strike:
        return onlyIf(leads, Act::Strike);
    case Ability::Freeze:
        return onlyIf(leads, Act::Freeze);
    case Ability::Dash:
        return onlyIf(entity.body.footing && length(flat(entity.motion)) > slowestWalk, Act::Dash);
    case Ability::Fly:
        return leads ? Act::Fly : Act::Idle;
    case Ability::Dig:
        break;
    }
    return std::nullopt;
}

std::optional<Act> actOfMotion(const World& world, EntityIndex index, Act last) {
    const Entity& entity = world.entities[index];
    if (world.jump && goesWithLeader(world, index)) {
        return entity.body.footing ? Act::Idle : Act::Fall;
    }
    if (!entity.isFigure() || (!entity.walk && !isRunning(world, entity))) {
        return std::nullopt;
    }
    const bool wasInAir = last == Act::Jump || last == Act::Fall;
    if (!entity.body.footing && (wasInAir || std::abs(entity.motion.y) > slowestLeap)) {
        return entity.motion.y > 0 ? Act::Jump : Act::Fall;
    }
    return length(flat(entity.motion)) > slowestWalk ? std::optional(Act::Walk) : std::nullopt;
}

Act actOf(const World& world, EntityIndex index, Act last, bool isSpeaking) {
    const Entity& entity = world.entities[index];
    if (const auto* actor = std::get_if<ActorState>(&entity.state); actor != nullptr && actor->isStunned()) {
        return actor->frozenTicks > 0 ? Act::Idle : Act::Dizzy;
    }
    if (const auto* lever = std::get_if<SwitchState>(&entity.state); lever != nullptr && lever->on) {
        return Act::On;
    }
    if (const std::optional<Act> act = actOfAbility(world, index)) {
        return *act;
    }
    if (const std::optional<Act> act = actOfMotion(world, index, last)) {
        return *act;
    }
    if (isSpeaking) {
        return Act::Talk;
    }
    const Actor* actor = entity.definition->as<Actor>();
    return actor != nullptr && actor->asleep && entity.emote.ticksLeft == 0 ? Act::Sleep : Act::Idle;
}

bool isFrozen(const Entity& entity) {
    const auto* actor = std::get_if<ActorState>(&entity.state);
    return actor != nullptr && actor->frozenTicks > 0;
}

} // namespace

void Acting::observe(const World& world, EntityIndex index, const Cues& cues) {
    const Entity& entity = world.entities[index];
    const bool isNew = !warps_ || character_ != entity.character;
    const bool hasWarped = std::exchange(warps_, entity.warps) != entity.warps;
    const double ticks = cues.hasAdvanced ? 1 : 0;
    before_ = now_;
    now_.position = entity.position();
    now_.heading = entity.heading;

    const Act act = actOf(world, index, act_, cues.isSpeaking);
    if (isNew || clip_ != entity.clip || (act != act_ && clip_.empty())) {
        character_ = entity.character;
        clip_ = entity.clip;
        before_.seconds = now_.seconds = 0;
    }
    act_ = act;
    now_.seconds += isFrozen(entity) ? 0 : ticks * tickSeconds;
    if (std::exchange(emoteTicksLeft_, entity.emote.ticksLeft) < entity.emote.ticksLeft) {
        before_.emoteTicks = now_.emoteTicks = 0;
    }
    now_.emoteTicks += ticks;

    if (entity.isFigure()) {
        turn(entity, world.camera.viewHeading);
    }
    const bool snaps = isNew || cues.isCut;
    now_.flip = approach(now_.flip, facesLeft_ ? 180 : 0, snaps ? 180 : flipPerTick);
    now_.burial = approach(now_.burial, act == Act::Dig ? 1 : 0, snaps ? 1 : burialPerTick);
    if (isNew || hasWarped) {
        before_ = now_;
    }
}

/// Each test has a margin, so that someone who walks along its boundary does not flutter.
void Acting::turn(const Entity& entity, double viewHeading) {
    const SinCos bearing = sinCos(entity.heading - viewHeading);
    facesLeft_ = bearing.sin < (facesLeft_ ? 0.2 : -0.2);
    facesAway_ = bearing.cos > (facesAway_ ? 0.35 : 0.55);
}

Stance Acting::at(double between) const {
    return {.position = mix(before_.position, now_.position, between),
            .heading = before_.heading + turnBetween(before_.heading, now_.heading) * between,
            .flip = mix(before_.flip, now_.flip, between),
            .burial = mix(before_.burial, now_.burial, between),
            .seconds = mix(before_.seconds, now_.seconds, between),
            .emoteTicks = mix(before_.emoteTicks, now_.emoteTicks, between)};
}

double Performer::height() const {
    const EntityDefinition& definition = *entity.definition;
    if (entity.isFigure()) {
        return entity.body.capsule.height;
    }
    return definition.sprite ? definition.height : definition.boxOffset.y + definition.size.y;
}

Vec3 Performer::head() const {
    constexpr double clearance = 0.15;
    return stance.position + up * (hover() + height() * mix(1, 0.25, stance.burial) + clearance);
}

double Performer::recoil() const {
    constexpr double ticks = 18;
    const double age = entity.bouncedAt ? (moment.tick - static_cast<double>(*entity.bouncedAt)) / ticks : 1;
    return age >= 0 && age < 1 ? (1 - age) * (1 - age) * sinCos(450 * age).cos : 0;
}

double Performer::hover() const {
    return entity.definition->as<Pickup>() ? 0.2 + 0.09 * moment.wave(0.6, phase()) : 0;
}

} // namespace diorama
