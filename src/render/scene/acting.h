#pragma once

#include "render/scene/lamps.h"
#include "render/scene/playback.h"
#include "world/acts.h"
#include "world/types/entity_rules.h"
#include "world/types/moment.h"
#include "world/world.h"

namespace diorama {

/// The part of an entity's appearance that is interpolated between ticks.
struct Stance {
    Vec3 position;
    /// A figure with a model takes a moment to turn.
    double heading = 0;
    /// As in a `Cutout`.
    double flip = 0;
    /// From 0, above ground, to 1, a mound.
    double burial = 0;
    /// How long its act, or a script's clip, has played.
    double seconds = 0;
    double emoteTicks = 0;
};

/// Keeps like things from moving in step.
[[nodiscard]] inline double phaseOf(EntityIndex index) {
    return 0.381966 * static_cast<double>(index);
}

/// Follows one entity from tick to tick, to tell what it is doing and since when.
class Acting {
public:
    struct Cues {
        /// False while a menu or a battle stops the map.
        bool hasAdvanced = false;
        /// The camera was placed at once.
        bool isCut = false;
        bool isSpeaking = false;
    };

    void observe(const World& world, EntityIndex index, const Cues& cues);

    [[nodiscard]] Stance at(double between) const;
    [[nodiscard]] Act act() const { return act_; }
    /// Null unless the act is an ability.
    [[nodiscard]] const AbilityRules* ability() const { return ability_; }
    [[nodiscard]] bool facesAway() const { return facesAway_; }
    /// Degrees clockwise from looking away from the camera. It trails a little, so that no picture flutters.
    [[nodiscard]] double bearing() const { return bearing_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }

private:
    void turn(const Entity& entity, double viewHeading);
    void play(const World& world, EntityIndex index, const Look* look, Playback::Cues cues);

    Stance before_;
    Stance now_;
    Act act_ = Act::Idle;
    const AbilityRules* ability_ = nullptr;
    bool facesLeft_ = false;
    bool facesAway_ = false;
    double bearing_ = 0;
    Playback playback_;

    /// What the entity had when it was last seen.
    std::optional<int> warps_;
    std::int64_t serial_ = 0;
    std::string character_;
    std::string clip_;
    int emoteTicksLeft_ = 0;
};

/// How much faster a walk plays when it stands in for a charge.
inline constexpr double chargingPace = 1.8;

/// An entity as one frame shows it.
struct Performer {
    Performer(const World& home, EntityIndex which, const Acting& seen, Moment when)
        : world(home), index(which), entity(home.entities[which]), acting(seen), moment(when),
          stance(seen.at(when.between)) {
        if (const auto flourishOf = rulesOf(entity).flourish) {
            flourish = flourishOf(glimpse());
        }
    }

    [[nodiscard]] double height() const;
    /// What its look has yet to be scaled by. A member of the party shares its look, and any other has its scale in it.
    [[nodiscard]] Vec3 scaleOfLook() const {
        return entity.definition->as<PartyMember>() ? entity.definition->scale : Vec3{1, 1, 1};
    }
    /// Its act is an ability that rushes along, so that a walk which stands in for it plays faster.
    [[nodiscard]] bool isCharging() const { return acting.ability() != nullptr && acting.ability()->traits.charges; }
    /// Just above it.
    [[nodiscard]] Vec3 head() const;
    /// 1 as it lands, throws someone or is hit; it then swings about 0, and soon rests there.
    [[nodiscard]] double recoil() const;
    [[nodiscard]] double phase() const { return phaseOf(index); }
    /// The party, and whatever else belongs everywhere, is lit by the place that the player is in.
    [[nodiscard]] Room room() const {
        const bool goesAlong = entity.place == Place::Everywhere || index == world.leaderIndex;
        return roomOf(goesAlong ? world.place : entity.place);
    }
    [[nodiscard]] Glimpse glimpse() const { return {entity, moment, phase(), recoil()}; }
    [[nodiscard]] Vec3 shownPosition() const { return stance.position + up * flourish.hover + flourish.offset; }

    const World& world;
    EntityIndex index;
    const Entity& entity;
    const Acting& acting;
    Moment moment;
    Stance stance;
    Flourish flourish;
};

} // namespace diorama
