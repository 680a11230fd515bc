#include "content/load/entity_finish.h"

#include "base/angles.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

constexpr Color plainWood = Color::hex(0xc99a63);

/// Entities of one height share the copy of a sprite that is fitted to it.
void fitSprite(EntityDefinition& entity, Reader& reader, GeometryStore& store) {
    SpriteRef& known = store.fittedSprites[{entity.sprite, entity.height}];
    if (!known) {
        known = fitted(entity.sprite, entity.height);
        for (const auto& [name, clip] : known->clips) {
            reader.repeat(known != entity.sprite ? clip.frames.size() / 4 : 0, entity.where);
        }
    }
    entity.sprite = known;
}

void finishFigure(EntityDefinition& entity, const Node& keys, const GameDefinition& game, Reader& reader,
                  GeometryStore& store) {
    if (const auto found = game.characters.find(entity.character); found != game.characters.end()) {
        const Character& character = found->second;
        entity.sprite = entity.sprite ? entity.sprite : character.sprite;
        entity.color = entity.color ? entity.color : character.color;
        entity.radius = keys.find("radius") != nullptr ? entity.radius : character.radius;
        entity.height = keys.find("height") != nullptr ? entity.height : character.height;
    } else if (!entity.as<Actor>() && keys.find("height") == nullptr) {
        entity.height = entity.size.y;
    }
    const std::string& item = entity.as<Pickup>() ? entity.as<Pickup>()->item : entity.interact.item;
    const bool isBare = keys.find("model") == nullptr && keys.find("color") == nullptr && keys.find("size") == nullptr;
    if (!entity.sprite && !item.empty() && !entity.as<Actor>() && isBare) {
        entity.sprite = game.items.at(item).icon;
    }
    if (entity.sprite) {
        fitSprite(entity, reader, store);
    }
    if (keys.find("radius") == nullptr && !entity.as<Actor>()) {
        // A block of ice moves as its capsule, which must keep its box out of walls.
        const double widest = entity.as<Droplet>() ? std::min(entity.size.x, entity.size.z) / 2 : entity.radius;
        entity.radius = std::min(widest, entity.height / 2);
    }
    entity.height = std::max(entity.height, 2 * entity.radius);
}

void finishActor(Actor& actor, const Node& keys, Reader& reader) {
    if (!actor.behaviorName) {
        const Behavior unwatchful = actor.path.empty() ? Behavior::Stand : Behavior::Patrol;
        actor.behavior = actor.onSpot || keys.find("vision") != nullptr ? Behavior::Guard : unwatchful;
        return;
    }
    constexpr auto builtIn = namesOf(Behavior{});
    std::vector<std::string> known(builtIn.begin(), builtIn.end());
    known.insert(known.end(), reader.extensions.behaviors.begin(), reader.extensions.behaviors.end());
    const std::string& name = actor.behaviorName.name;
    const auto found = std::ranges::find(known, name);
    if (found == known.end()) {
        reader.diagnostics.error(actor.behaviorName.where,
                                 "unknown behavior " + inQuotes(name) + suggestion(name, known));
    }
    actor.behavior = std::min(Behavior::Scripted, static_cast<Behavior>(found - known.begin()));
}

void finishPlatform(Platform& platform, Vec3 position) {
    if (platform.path.empty() || length(platform.path.front().at - position) > 1e-3) {
        platform.path.insert(platform.path.begin(), {position});
    }
    if (platform.pathMode == PathMode::Loop && platform.path.size() > 1 && platform.path.back().at == position) {
        platform.path.pop_back();
    }
    platform.closeFollow = platform.closeFollow.value_or(platform.crumbleAfter.has_value());
}

void applyLookKeys(EntityDefinition& entity, const EntityLookKeys& keys, Reader& reader) {
    Diagnostics& diagnostics = reader.diagnostics;
    if (entity.sprite && keys.filter.value_or(entity.sprite->filter) != entity.sprite->filter) {
        const auto filtered = std::make_shared<Sprite>(*entity.sprite);
        filtered->filter = *keys.filter;
        for (const auto& [name, clip] : filtered->clips) {
            reader.repeat(clip.frames.size() / 4, entity.where);
        }
        entity.sprite = filtered;
    }
    if (std::optional<Look>& look = entity.look) {
        look->texture = keys.texture;
        look->finish = static_cast<const Finish&>(keys);
        look->animation = findAnimation(*look, keys.animation, diagnostics);
    } else if (keys.animation && !keys.model) {
        diagnostics.error(keys.animation.where, R"(an "animation" needs a "model")");
    }
}

} // namespace

void finishAppearance(EntityDefinition& entity, const EntityType& type, const EntityLookKeys& lookKeys,
                      const EntityDraft& draft, const GameDefinition& game, Reader& reader, GeometryStore& store) {
    Geometry* geometry = draft.geometry;
    Transform transform = draft.geometryTransform;
    if (const auto model = lookKeys.model ? reader.assets.model(lookKeys.model.name, lookKeys.model.where) : nullptr) {
        geometry = &store.of(model);
        // In glTF a model's front is +Z, which is south.
        transform = Transform::placing({}, entity.as<Actor>() ? 180 : 0, lookKeys.scale);
    }
    const bool takesModelsShape =
        geometry != nullptr && !geometry->bounds.empty() && draft.keys.find("size") == nullptr;
    if (takesModelsShape) {
        const Transform box =
            boxOnto(draft.geometry != nullptr ? geometry->boundsUnder(transform) : transform.bounds(geometry->bounds));
        entity.size = {box.x.x, box.y.y, box.z.z};
        entity.boxOffset = box.origin;
    }
    if (geometry != nullptr) {
        checkReach(transform.bounds(geometry->bounds), draft.keys.where, reader.diagnostics);
        reader.repeat(geometry->lamps.size(), draft.keys.where);
    }
    finishFigure(entity, draft.keys, game, reader, store);

    const Transform box = Transform::placing(entity.boxOffset, 0, entity.size);
    const bool isFigure = entity.as<Actor>() != nullptr || !entity.character.empty();
    if (geometry != nullptr && (lookKeys.model || !type.isRegion)) {
        entity.look = geometry->look(transform);
        entity.look->tint = entity.as<Lamp>() ? Color{} : entity.color.value_or(Color{});
        entity.sprite = nullptr;
    } else if (!isFigure && !entity.sprite &&
               (entity.as<Prop>() || entity.as<Platform>() ||
                (type.isRegion && entity.color && !entity.as<Emitter>()))) {
        entity.look = store.of(Shape::Box).look(box);
        entity.look->tint = entity.color.value_or(lookKeys.texture ? Color{} : plainWood);
    }
    applyLookKeys(entity, lookKeys, reader);

    if (!isFigure) {
        const bool usesTriangles = takesModelsShape && entity.solid && !type.isRegion;
        entity.collision = (usesTriangles ? *geometry : store.of(Shape::Box)).collision();
        entity.collisionTransform = usesTriangles ? transform : box;
    }
}

void finishDetails(EntityDefinition& entity, const Node& keys, const GameDefinition& game, Reader& reader) {
    Diagnostics& diagnostics = reader.diagnostics;
    entity.heading = wrapHeading(entity.heading);
    const bool isTakenOnce =
        entity.as<Pickup>() || entity.interact.kind == "item" || (entity.as<Trigger>() && entity.as<Trigger>()->once);
    if (isTakenOnce && keys.find("persist") == nullptr) {
        entity.persist = Persist::Save;
    }

    if (auto* actor = std::get_if<Actor>(&entity.details)) {
        finishActor(*actor, keys, reader);
    } else if (auto* platform = std::get_if<Platform>(&entity.details)) {
        if (keys.find("position") == nullptr && entity.position == Vec3{} && !platform->path.empty()) {
            entity.position = platform->path.front().at;
        }
        finishPlatform(*platform, entity.position);
    } else if (auto* lamp = std::get_if<Lamp>(&entity.details)) {
        lamp->color = entity.color.value_or(lamp->color);
    } else if (const auto* spawn = entity.as<Spawn>(); spawn && spawn->walkTo && spawn->jumpTo) {
        diagnostics.error(keys.find("jump_to")->where, R"(a spawn has "walk_to" or "jump_to", not both)");
    } else if (const auto* spring = entity.as<Spring>(); spring && spring->door && !spring->target) {
        diagnostics.error(spring->door.where, R"(a spring that passes a door needs a "target")");
    } else if (const auto* door = entity.as<Door>();
               door && keys.find("to") && (door->to == door->from || !isInside(door->to))) {
        // An unknown inside has been reported already, and leaves the default in its place.
        const auto* name = keys.find("to")->as<std::string>();
        if (isInside(door->to) || (name != nullptr && trimmed(*name) == "outside")) {
            diagnostics.error(keys.find("to")->where, R"(a door leads "to" an inside other than its "from")");
        }
    } else if (const auto* exit = entity.as<Exit>();
               exit && exit->map && !std::ranges::binary_search(game.mapIds, exit->map.name)) {
        // Only a warning, so that a map can be played before its neighbours are made.
        diagnostics.warning(exit->map.where,
                            "there is no map " + inQuotes(exit->map.name) + suggestion(exit->map.name, game.mapIds));
    }
}

void checkSpringDoors(const MapDefinition& map, Reader& reader) {
    std::vector<std::string> doors;
    for (const EntityDefinition& entity : map.entities) {
        if (entity.as<Door>()) {
            doors.push_back(entity.id);
        }
    }
    std::ranges::sort(doors);
    for (const EntityDefinition& entity : map.entities) {
        if (const auto* spring = entity.as<Spring>();
            spring && spring->door && !std::ranges::binary_search(doors, spring->door.name)) {
            reader.checkErrorCount(spring->door.where);
            reader.diagnostics.error(spring->door.where,
                                     fmt::format("there is no door {} on this map{}", inQuotes(spring->door.name),
                                                 suggestion(spring->door.name, doors)));
        }
    }
}

} // namespace diorama
