#include "world/acts.h"

#include "world/presence.h"

#include <algorithm>

namespace diorama {
namespace {

/// Slower than this, in metres a second, it is standing.
constexpr double slowestShownWalk = 0.3;
/// Vertical speeds below this are a step on a stair, and do not start a jump or a fall.
constexpr double slowestLeap = 2.5;

bool goesWithLeader(const World& world, EntityIndex index) {
    return index == world.leaderIndex || (world.leaderIndex == 0 && index >= world.firstFollower());
}

bool isBuried(const World& world, EntityIndex index) {
    return (world.isUnderground() && goesWithLeader(world, index)) ||
           (index >= world.firstFollower() && world.chain.followers[index - world.firstFollower()].isBuried);
}

std::optional<Act> actOfMotion(const World& world, EntityIndex index) {
    const Entity& entity = world.entities[index];
    if (world.jump && goesWithLeader(world, index)) {
        return entity.body.footing ? Act::Idle : Act::Fall;
    }
    if (!entity.isFigure() || (!entity.walk && !isRunning(world, entity))) {
        return std::nullopt;
    }
    if (isLeaping(entity)) {
        return entity.motion.y > 0 ? Act::Jump : Act::Fall;
    }
    return length(flat(entity.motion)) > slowestShownWalk ? std::optional(Act::Walk) : std::nullopt;
}

ShownClip clipOfSprite(const Sprite& sprite, std::string_view wanted, bool charges) {
    if (sprite.has(wanted)) {
        return {wanted, false};
    }
    return {charges && sprite.has("walk") ? "walk" : "idle"};
}

ShownClip clipOfModel(const Look& look, const Entity& entity, Act act, const AbilityRules* ability) {
    if (const Animation* played = entity.clip.empty() ? nullptr : animationFor(look, entity.clip)) {
        return {entity.clip, false, played, entity.clipLoops};
    }
    if (look.animation != nullptr) {
        return {look.animation->name, false, look.animation};
    }
    const auto loopsWhileUsed = [](const AbilityTraits& traits) { return traits.charges || traits.hovers; };
    const ShownClip wanted = ability != nullptr
                                 ? ShownClip{nameOf(ability->ability), false, nullptr, loopsWhileUsed(ability->traits)}
                                 : ShownClip{nameOf(act), false, nullptr, act != Act::Jump && act != Act::On};
    // A model that went back to standing at the top of each jump would look broken.
    const ShownClip nextBest = act == Act::Fall ? ShownClip{.name = "jump", .loops = false}
                               : ability != nullptr && ability->traits.charges ? ShownClip{"walk"}
                                                                               : ShownClip{"idle"};
    for (ShownClip clip : {wanted, nextBest, ShownClip{"idle"}}) {
        clip.animation = look.ownsModel || look.clips.contains(clip.name) ? animationFor(look, clip.name) : nullptr;
        if (clip.animation != nullptr) {
            return clip;
        }
    }
    return {};
}

} // namespace

bool isLeaping(const Entity& entity) {
    if (entity.body.footing || (!entity.wasLeaping && std::abs(entity.motion.y) <= slowestLeap)) {
        return false;
    }
    const Actor* actor = entity.definition->as<Actor>();
    return actor == nullptr || actor->behavior != Behavior::Fly;
}

const AbilityRules* shownAbility(const World& world, EntityIndex index) {
    if (isBuried(world, index)) {
        return &*std::ranges::find_if(allAbilities(), [](const AbilityRules& it) { return it.traits.goesUnder; });
    }
    if (!world.ability || !goesWithLeader(world, index)) {
        return nullptr;
    }
    const Entity& entity = world.entities[index];
    const AbilityRules& rules = rulesOf(world.ability->ability);
    const bool isShown = rules.traits.charges ? entity.body.footing && length(flat(entity.motion)) > slowestShownWalk
                                              : index == world.leaderIndex && world.ability->ticks <= rules.shownTicks;
    return isShown ? &rules : nullptr;
}

Act actOf(const World& world, EntityIndex index, bool isSpeaking) {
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
    if (const std::optional<Act> act = actOfMotion(world, index)) {
        return *act;
    }
    if (isSpeaking) {
        return Act::Talk;
    }
    const Actor* actor = entity.definition->as<Actor>();
    return actor != nullptr && actor->asleep && entity.emote.ticksLeft == 0 ? Act::Sleep : Act::Idle;
}

const Character* shownMember(const World& world, EntityIndex index) {
    const Entity& entity = world.entities[index];
    if (entity.definition->as<PartyMember>() == nullptr) {
        return nullptr;
    }
    const std::string& vehicle = world.progress.vehicle;
    const auto found = world.game->characters.find(index == 0 && !vehicle.empty() ? vehicle : entity.character);
    return found != world.game->characters.end() ? &found->second : nullptr;
}

const Look* shownLook(const World& world, EntityIndex index) {
    const EntityDefinition& definition = *world.entities[index].definition;
    const Character* member = definition.sprite ? nullptr : shownMember(world, index);
    const std::optional<Look>& look = member != nullptr ? member->look : definition.look;
    return look ? &*look : nullptr;
}

SpriteRef shownSprite(const World& world, EntityIndex index) {
    const SpriteRef& own = world.entities[index].definition->sprite;
    const Character* member = own ? nullptr : shownMember(world, index);
    return member == nullptr ? own : member->look ? nullptr : member->sprite;
}

ShownClip shownClip(const World& world, EntityIndex index, Act act) {
    const Entity& entity = world.entities[index];
    const AbilityRules* ability = act == Act::Ability ? shownAbility(world, index) : nullptr;
    if (const Look* look = shownLook(world, index)) {
        return look->model->animations.empty() ? ShownClip{} : clipOfModel(*look, entity, act, ability);
    }
    const SpriteRef sprite = shownSprite(world, index);
    const std::string_view usual = ability != nullptr ? nameOf(ability->ability) : nameOf(act);
    return sprite ? clipOfSprite(*sprite, entity.clip.empty() ? usual : entity.clip,
                                 ability != nullptr && ability->traits.charges)
                  : ShownClip{};
}

} // namespace diorama
