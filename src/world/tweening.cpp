#include "world/tweening.h"

#include "base/ticks.h"
#include "content/restyle.h"
#include "world/abilities/abilities.h"
#include "world/motion.h"
#include "world/shaping.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

#include <algorithm>

namespace diorama {
namespace {

Tween::Numbers numbersOf(Vec3 v) {
    return {v.x, v.y, v.z, 0};
}

Tween::Numbers numbersOf(Color color) {
    return {color.r, color.g, color.b, color.a};
}

/// Where the picture chooses its own colour there is none to start from, so it has `otherwise` at once.
Color startingColor(const World& world, const Entity& entity, Color otherwise) {
    const EntityDefinition& definition = *entity.definition;
    if (definition.as<PartyMember>() && !definition.color) {
        const Character& character = world.game->characters.at(entity.character);
        return character.sprite || definition.sprite ? Color{} : character.color.value_or(Color{});
    }
    return shownColor(definition).value_or(otherwise);
}

void beginHaul(World& world, Entity& entity) {
    // Ground that carries by its type has had its haul set in this tick already.
    if (std::exchange(entity.tweenedAt, world.tick) != world.tick && !rulesOf(entity).carries()) {
        entity.haul = {};
    }
}

void settle(World& world, Entity& entity, bool hasJumped) {
    if (hasPhysics(world, entity)) {
        Solids solids(world, entity);
        NearbyObstacles nearby = solids.without(world.leader()).nearby();
        placeBody(entity.body, entity.position(), world.game->movement, nearby);
        setPose(world, entity, entity.position(), entity.heading);
    }
    if (hasJumped) {
        entity.bouncedAt = world.tick;
        world.show(Effect::Kind::Dust, entity.position());
    }
}

void moveAlongTween(World& world, Entity& entity, const Tween& tween, Vec3 point) {
    const double share = tween.timing.share();
    point += up * (2 * share * (1 - share) * tween.arc.value_or(0));
    const Vec3 way = point - entity.position();
    beginHaul(world, entity);
    entity.haul.shift += way;
    entity.motion = way / tickSeconds;
    entity.body = {.capsule = entity.body.capsule};
    entity.isResting = false;
    setPose(world, entity, point, entity.heading);
    if (tween.timing.isOver()) {
        settle(world, entity, tween.arc.has_value());
    }
}

void applyTween(World& world, const Tween& tween) {
    Entity& entity = world.entities[tween.entity];
    Tween::Numbers now = tween.to;
    for (std::size_t i = 0; i < now.size() && !tween.timing.isOver(); ++i) {
        now[i] = mix(tween.from[i], tween.to[i], tween.timing.share());
    }
    if (tween.property == Tween::Property::Position) {
        moveAlongTween(world, entity, tween, {now[0], now[1], now[2]});
        return;
    }
    if (tween.property == Tween::Property::Heading) {
        beginHaul(world, entity);
        entity.haul.turn += turnBetween(entity.heading, wrapHeading(now[0]));
        setPose(world, entity, entity.position(), wrapHeading(now[0]));
        return;
    }
    auto definition = std::make_shared<EntityDefinition>(*entity.definition);
    if (tween.property == Tween::Property::Scale) {
        // A tween may end at 0, or pass through it on the way to a mirror image.
        const auto solid = [](double axis) { return std::abs(axis) < tiny ? tiny : axis; };
        rescale(*definition, {solid(now[0]), solid(now[1]), solid(now[2])});
        world.isDisturbed = true;
    } else {
        const auto channel = [&now](std::size_t i) { return static_cast<float>(now[i]); };
        recolor(*definition, {channel(0), channel(1), channel(2), channel(3)});
    }
    restyle(world, entity, std::move(definition));
}

void takeOffItsFeet(World& world, Entity& entity) {
    if (&entity == &world.leader()) {
        cancelAbility(world);
    }
    cancelWalk(entity);
    entity.isSteered = true;
    if (Follower* follower = followerOf(world, entity)) {
        follower->isAstray = true;
    }
}

} // namespace

std::int64_t startTween(World& world, EntityIndex index, const TweenGoal& goal, Timing timing) {
    Entity& entity = world.entities[index];
    const std::int64_t group = ++world.tweenGroups;
    const auto add = [&](Tween::Property property, const Tween::Numbers& from, const Tween::Numbers& to) {
        cancelTween(world, index, property);
        world.tweens.push_back({index, property, from, to, timing, goal.arc, group});
    };
    if (goal.position) {
        add(Tween::Property::Position, {}, numbersOf(*goal.position));
        // This may bring a digger to the surface, somewhere else.
        takeOffItsFeet(world, entity);
        world.tweens.back().from = numbersOf(entity.position());
    }
    if (const std::optional<double> heading = goal.heading) {
        const bool isBearing = *heading >= 0 && *heading < 360;
        add(Tween::Property::Heading, {entity.heading},
            {isBearing ? entity.heading + turnBetween(entity.heading, *heading) : *heading});
    }
    if (goal.scale) {
        add(Tween::Property::Scale, numbersOf(entity.definition->scale), numbersOf(*goal.scale));
    }
    if (goal.color) {
        add(Tween::Property::Color, numbersOf(startingColor(world, entity, *goal.color)), numbersOf(*goal.color));
    }
    return group;
}

void skipTween(World& world, EntityIndex index, const TweenGoal& goal) {
    const std::int64_t group = startTween(world, index, goal, {.ticks = 1});
    for (; !world.tweens.empty() && world.tweens.back().group == group; world.tweens.pop_back()) {
        applyTween(world, world.tweens.back());
    }
    if (goal.position) {
        teleport(world, world.entities[index], *goal.position);
    }
}

void cancelTween(World& world, EntityIndex index, Tween::Property property) {
    std::erase_if(world.tweens, [&](const Tween& it) { return it.entity == index && it.property == property; });
}

bool isTweening(const World& world, std::int64_t group) {
    return std::ranges::any_of(world.tweens, [&](const Tween& tween) {
        const bool isCutShort = tween.property == Tween::Property::Position && !world.entities[tween.entity].isSteered;
        return tween.group == group && !tween.timing.isOver() && !isCutShort;
    });
}

void stepTweens(World& world) {
    // One that is over has stayed for a tick, in which physics left its entity exactly on its point.
    std::erase_if(world.tweens, [&](const Tween& tween) {
        Entity& entity = world.entities[tween.entity];
        const bool hasEnded = tween.timing.isOver() || !entity.isPresent();
        if (tween.property != Tween::Property::Position) {
            return hasEnded;
        }
        entity.isSteered = entity.isSteered && !hasEnded;
        return !entity.isSteered;
    });
    for (Tween& tween : world.tweens) {
        ++tween.timing.ticks;
        applyTween(world, tween);
    }
}

} // namespace diorama
