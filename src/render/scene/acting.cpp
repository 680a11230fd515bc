#include "render/scene/acting.h"

#include "world/presence.h"

namespace diorama {
namespace {

constexpr double flipPerTick = 22.5;
constexpr double burialPerTick = 0.125;
/// Slower than this, in metres a second, it is standing.
constexpr double slowestWalk = 0.3;
/// Vertical speeds below this are a step on a stair, and do not start a jump or a fall.
constexpr double slowestLeap = 2.5;

bool goesWithLeader(const World& world, EntityIndex index) {
    return index == world.leaderIndex || (world.leaderIndex == 0 && index >= world.firstFollower());
}

bool isBuried(const World& world, EntityIndex index) {
    return (world.isUnderground() && goesWithLeader(world, index)) ||
           (index >= world.firstFollower() && world.chain.followers[index - world.firstFollower()].isBuried);
}

/// The ability that an entity is seen to use, or null.
const AbilityRules* shownAbility(const World& world, EntityIndex index) {
    if (isBuried(world, index)) {
        return &*std::ranges::find_if(allAbilities(), [](const AbilityRules& it) { return it.traits.goesUnder; });
    }
    if (!world.ability || !goesWithLeader(world, index)) {
        return nullptr;
    }
    const Entity& entity = world.entities[index];
    const AbilityRules& rules = rulesOf(world.ability->ability);
    const bool isShown = rules.traits.charges ? entity.body.footing && length(flat(entity.motion)) > slowestWalk
                                              : index == world.leaderIndex && world.ability->ticks <= rules.shownTicks;
    return isShown ? &rules : nullptr;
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
    if (const auto* actor = entity.state.find<ActorState>(); actor != nullptr && actor->isStunned()) {
        return actor->frozenTicks > 0 ? Act::Idle : Act::Dizzy;
    }
    if (entity.isOn) {
        return Act::On;
    }
    if (shownAbility(world, index) != nullptr) {
        return Act::Ability;
    }
    // The chain sits in a stack on a leader who hovers.
    if (world.isAloft() && goesWithLeader(world, index)) {
        return Act::Idle;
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
    const auto* actor = entity.state.find<ActorState>();
    return actor != nullptr && actor->frozenTicks > 0;
}

} // namespace

void Acting::observe(const World& world, EntityIndex index, const Cues& cues) {
    const Entity& entity = world.entities[index];
    if (serial_ != entity.serial) {
        *this = {};
        serial_ = entity.serial;
    }
    const bool isNew = !warps_ || character_ != entity.character;
    const bool hasWarped = std::exchange(warps_, entity.warps) != entity.warps;
    const double ticks = cues.hasAdvanced ? 1 : 0;
    before_ = now_;
    now_.position = entity.position();
    now_.heading = entity.heading;

    const Act act = actOf(world, index, act_, cues.isSpeaking);
    const AbilityRules* ability = act == Act::Ability ? shownAbility(world, index) : nullptr;
    if (isNew || clip_ != entity.clip || ((act != act_ || ability != ability_) && clip_.empty())) {
        character_ = entity.character;
        clip_ = entity.clip;
        before_.seconds = now_.seconds = 0;
    }
    act_ = act;
    ability_ = ability;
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
    now_.burial =
        approach(now_.burial, ability != nullptr && ability->traits.goesUnder ? 1 : 0, snaps ? 1 : burialPerTick);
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
        return entity.body.capsule.height * (definition.as<PartyMember>() ? definition.growth().y : 1);
    }
    return definition.sprite ? definition.height * definition.growth().y : definition.boxOffset.y + definition.size.y;
}

Vec3 Performer::head() const {
    constexpr double clearance = 0.15;
    return stance.position + up * (flourish.hover + height() * mix(1, 0.25, stance.burial) + clearance);
}

double Performer::recoil() const {
    constexpr double ticks = 18;
    const double age = entity.bouncedAt ? (moment.tick - static_cast<double>(*entity.bouncedAt)) / ticks : 1;
    return age >= 0 && age < 1 ? (1 - age) * (1 - age) * sinCos(450 * age).cos : 0;
}

} // namespace diorama
