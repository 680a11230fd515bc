#include "render/scene/acting.h"

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

constexpr double flipPerTick = 22.5;
constexpr double burialPerTick = 0.125;
/// In degrees.
constexpr double modelTurnPerTick = 18;
constexpr double bearingSlack = 3;

bool isFrozen(const Entity& entity) {
    const auto* actor = entity.state.find<ActorState>();
    return actor != nullptr && actor->frozenTicks > 0;
}

/// Of a model at rest, which may be far from the height of its capsule.
double topOf(const Look& look) {
    double top = 0;
    for (const MeshInstance& instance : *look.instances) {
        top =
            std::max(top, (look.transform * instance.transform).bounds(look.model->meshes[instance.mesh].bounds).max.y);
    }
    return top;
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
    const Look* look = shownLook(world, index);
    const bool turnsAtOnce = look == nullptr || !entity.isFigure() || isNew || hasWarped || cues.isCut;
    const double turnLeft = turnBetween(now_.heading, entity.heading);
    now_.heading = turnsAtOnce ? entity.heading : wrapHeading(now_.heading + approach(0, turnLeft, modelTurnPerTick));

    const Act act = actOf(world, index, cues.isSpeaking);
    const AbilityRules* ability = act == Act::Ability ? shownAbility(world, index) : nullptr;
    if (isNew || clip_ != entity.clip || ((act != act_ || ability != ability_) && clip_.empty())) {
        character_ = entity.character;
        clip_ = entity.clip;
        before_.seconds = now_.seconds = 0;
    }
    act_ = act;
    ability_ = ability;
    const double seconds = isFrozen(entity) ? 0 : ticks * tickSeconds;
    now_.seconds += seconds;
    play(world, index, look, {.seconds = seconds, .worldSeconds = ticks * tickSeconds, .isFresh = isNew});
    if (std::exchange(emoteTicksLeft_, entity.emote.ticksLeft) < entity.emote.ticksLeft) {
        before_.emoteTicks = now_.emoteTicks = 0;
    }
    now_.emoteTicks += ticks;

    if (entity.isFigure()) {
        turn(entity, world.camera.viewHeading);
    }
    const bool snaps = isNew || cues.isCut;
    const double bearing = entity.heading - world.camera.viewHeading;
    bearing_ = bearing + approach(0, turnBetween(bearing, bearing_), snaps ? 0 : bearingSlack);
    now_.flip = approach(now_.flip, facesLeft_ ? 180 : 0, snaps ? 180 : flipPerTick);
    now_.burial =
        approach(now_.burial, ability != nullptr && ability->traits.goesUnder ? 1 : 0, snaps ? 1 : burialPerTick);
    if (isNew || hasWarped) {
        before_ = now_;
    }
}

void Acting::play(const World& world, EntityIndex index, const Look* look, Playback::Cues cues) {
    const Entity& entity = world.entities[index];
    const ShownClip clip = look != nullptr ? shownClip(world, index, act_) : ShownClip{};
    cues.phase = phaseOf(index);
    if (!entity.clip.empty() && clip.name == entity.clip) {
        cues.startedAt = entity.clipSince;
        cues.secondsSinceStart =
            static_cast<double>(std::max<std::int64_t>(world.tick - entity.clipSince, 0)) * tickSeconds;
    } else if (clip.isStandIn && ability_ != nullptr && ability_->traits.charges) {
        cues.seconds *= chargingPace;
    }
    playback_.observe(look, clip, cues);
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
    const Look* look = entity.isFigure() ? shownLook(world, index) : nullptr;
    const double top = look != nullptr ? topOf(*look) * scaleOfLook().y : height();
    return stance.position + up * (flourish.hover + top * mix(1, 0.25, stance.burial) + clearance);
}

double Performer::recoil() const {
    constexpr double ticks = 18;
    const double age = entity.bouncedAt ? (moment.tick - static_cast<double>(*entity.bouncedAt)) / ticks : 1;
    return age >= 0 && age < 1 ? (1 - age) * (1 - age) * sinCos(450 * age).cos : 0;
}

} // namespace diorama
