#pragma once

#include "world/abilities/ability_rules.h"

/// What each entity is seen to do, and which clip shows it. It follows from the world, and nothing in the world depends
/// on it.
namespace diorama {

/// Each is also the name of a clip, except that an ability has its own.
enum class Act { Idle, Walk, Jump, Fall, Talk, Sleep, Dizzy, On, Ability };
constexpr auto namesOf(Act) {
    return spelled("idle", "walk", "jump", "fall", "talk", "sleep", "dizzy", "on", "ability");
}

/// Whether it is in a jump or a fall, and not just going down a stair.
[[nodiscard]] bool isLeaping(const Entity& entity);
[[nodiscard]] Act actOf(const World& world, EntityIndex index, bool isSpeaking);
/// The ability that an entity is seen to use, or null.
[[nodiscard]] const AbilityRules* shownAbility(const World& world, EntityIndex index);

/// The character whom a member of the party looks like, which is its vehicle while it has one. Null for others.
[[nodiscard]] const Character* shownMember(const World& world, EntityIndex index);
/// An entity's model or box, or null.
[[nodiscard]] const Look* shownLook(const World& world, EntityIndex index);
/// Null for an entity that has a look, and for a plain cut-out.
[[nodiscard]] SpriteRef shownSprite(const World& world, EntityIndex index);

struct ShownClip {
    /// Without any direction. Empty if the entity has nothing to show.
    std::string_view name;
    /// It takes the place of a clip that the sprite or the model lacks.
    bool isStandIn = true;
    /// Only for a model. A sprite's clips say for themselves whether they loop.
    const Animation* animation = nullptr;
    bool loops = true;
};

/// The clip that a script plays, or else the model's `animation`, or else the clip of the act or its stand-in.
[[nodiscard]] ShownClip shownClip(const World& world, EntityIndex index, Act act);

} // namespace diorama
