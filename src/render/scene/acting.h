#pragma once

#include "render/scene/lamps.h"
#include "world/abilities/ability_rules.h"
#include "world/types/entity_rules.h"
#include "world/types/moment.h"
#include "world/world.h"

namespace diorama {

/// What an entity is seen to do. Each is also the name of a sprite's clip, except that an ability has its own.
enum class Act { Idle, Walk, Jump, Fall, Talk, Sleep, Dizzy, On, Ability };
constexpr auto namesOf(Act) {
    return spelled("idle", "walk", "jump", "fall", "talk", "sleep", "dizzy", "on", "ability");
}

/// The part of an entity's appearance that is interpolated between ticks.
struct Stance {
    Vec3 position;
    double heading = 0;
    /// As in a `Cutout`.
    double flip = 0;
    /// From 0, above ground, to 1, a mound.
    double burial = 0;
    /// How long its act, or a script's clip, has played.
    double seconds = 0;
    double emoteTicks = 0;
};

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

private:
    void turn(const Entity& entity, double viewHeading);

    Stance before_;
    Stance now_;
    Act act_ = Act::Idle;
    const AbilityRules* ability_ = nullptr;
    bool facesLeft_ = false;
    bool facesAway_ = false;

    /// What the entity had when it was last seen.
    std::optional<int> warps_;
    std::int64_t serial_ = 0;
    std::string character_;
    std::string clip_;
    int emoteTicksLeft_ = 0;
};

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
    /// Just above it.
    [[nodiscard]] Vec3 head() const;
    /// 1 as it lands, throws someone or is hit; it then swings about 0, and soon rests there.
    [[nodiscard]] double recoil() const;
    /// Keeps like things from moving in step.
    [[nodiscard]] double phase() const { return 0.381966 * static_cast<double>(index); }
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
