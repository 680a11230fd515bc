#include "content/load/entity_finish.h"

#include "base/angles.h"
#include "base/text.h"
#include "content/load/model_keys.h"
#include "content/restyle.h"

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
    const Gift* gift = entity.as<Gift>();
    const std::string& item = gift != nullptr ? gift->item : entity.interact.item;
    const bool isBare = keys.find("model") == nullptr && keys.find("color") == nullptr && keys.find("size") == nullptr;
    if (!entity.sprite && !item.empty() && !entity.as<Actor>() && isBare) {
        entity.sprite = game.items.at(item).icon;
    }
    if (entity.sprite) {
        fitSprite(entity, reader, store);
    }
    if (keys.find("radius") == nullptr && !entity.as<Actor>()) {
        // A block is carried and put down as its capsule, which must keep its box out of walls.
        const double widest = canBeBlock(entity) ? std::min(entity.size.x, entity.size.z) / 2 : entity.radius;
        entity.radius = std::min(widest, entity.height / 2);
    }
    entity.height = std::max(entity.height, 2 * entity.radius);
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

/// The entity's character, if it has a model and the entity no picture of its own.
const Character* modelledCharacterOf(const EntityDefinition& entity, const EntityDraft& draft,
                                     const GameDefinition& game) {
    const auto found = game.characters.find(entity.character);
    const bool isBare = !entity.sprite && draft.geometry == nullptr && draft.keys.find("model") == nullptr;
    return isBare && found != game.characters.end() && found->second.look ? &found->second : nullptr;
}

/// An entity's own `hide` replaces its character's.
Look lookOfCharacter(const Character& character, const Node& keys, GeometryStore& store) {
    Look look = *character.look;
    if (keys.find("hide") != nullptr) {
        look.instances = store.of(look.model).instances;
        look.lamps = store.of(look.model).lamps;
    }
    return look;
}

bool isShownAsBox(const EntityDefinition& entity, const EntityType& type) {
    return !entity.sprite && (type.isPlainBox || (type.isRegion && entity.color && !entity.as<Emitter>()));
}

void fitSizeTo(EntityDefinition& entity, const Bounds& bounds) {
    const Transform box = boxOnto(bounds);
    entity.size = {box.x.x, box.y.y, box.z.z};
    entity.boxOffset = box.origin;
}

Look lookOfGeometry(Geometry& geometry, const Transform& transform, const EntityDraft& draft) {
    Look look = geometry.look(transform);
    look.ownsModel = &geometry != draft.geometry;
    if (draft.hiddenNodes && !look.ownsModel) {
        hideNodes(look, *draft.hiddenNodes);
    }
    return look;
}

} // namespace

void finishAppearance(EntityDefinition& entity, const EntityType& type, const EntityLookKeys& lookKeys,
                      const EntityDraft& draft, const GameDefinition& game, Reader& reader, GeometryStore& store) {
    Geometry* geometry = draft.geometry;
    Transform transform = draft.geometryTransform;
    if (const auto model = lookKeys.model ? reader.assets.model(lookKeys.model.name, lookKeys.model.where) : nullptr) {
        geometry = &store.of(model);
        transform = entity.as<Actor>() ? facingAhead(lookKeys.scale) : Transform::placing({}, 0, lookKeys.scale);
    }
    const bool takesModelsShape =
        geometry != nullptr && !geometry->bounds.empty() && draft.keys.find("size") == nullptr;
    if (takesModelsShape) {
        fitSizeTo(entity,
                  draft.geometry != nullptr ? geometry->boundsUnder(transform) : transform.bounds(geometry->bounds));
    }
    if (geometry != nullptr) {
        checkReach(transform.bounds(geometry->bounds), draft.keys.where, reader.diagnostics);
        reader.repeat(geometry->lamps.size(), draft.keys.where);
    }
    const Character* modelled = modelledCharacterOf(entity, draft, game);
    finishFigure(entity, draft.keys, game, reader, store);

    const Transform box = Transform::placing(entity.boxOffset, 0, entity.size);
    const bool isFigure = entity.as<Actor>() != nullptr || !entity.character.empty();
    if (modelled != nullptr) {
        entity.look = lookOfCharacter(*modelled, draft.keys, store);
        reader.repeat(entity.look->clips.size() + entity.look->lamps.size(), draft.keys.where);
    } else if (geometry != nullptr && (lookKeys.model || !type.isRegion)) {
        entity.look = lookOfGeometry(*geometry, transform, draft);
    }
    applyModelKeys(entity.look ? &*entity.look : nullptr, lookKeys, reader);
    if (entity.look) {
        entity.look->tint = entity.as<Lamp>() ? Color{} : entity.color.value_or(Color{});
        entity.sprite = nullptr;
    } else if (!isFigure && isShownAsBox(entity, type)) {
        entity.look = store.of(Shape::Box).look(box);
        entity.look->tint = entity.color.value_or(lookKeys.texture ? Color{} : plainWood);
    }
    applyLookKeys(entity, lookKeys, reader);

    if (isFigure) {
        return;
    }
    const bool usesTriangles = takesModelsShape && entity.solid && !type.isRegion;
    entity.collision = (usesTriangles ? *geometry : store.of(Shape::Box)).collision();
    entity.collisionTransform = usesTriangles ? transform : box;
}

void finishScaleAndTint(EntityDefinition& entity, const EntityLookKeys& lookKeys, const Node& keys, Reader& reader) {
    if (lookKeys.model) {
        entity.scale = lookKeys.scale;
        entity.scalesBox = keys.find("size") == nullptr;
        entity.scalesCapsule = false;
    } else if (lookKeys.scale != entity.scale) {
        rescale(entity, lookKeys.scale);
        checkReach(Bounds{entity.boxOffset, entity.boxOffset}.grown(entity.size / 2), keys.where, reader.diagnostics);
    }
    if (keys.find("color") != nullptr && isTintedByColor(entity)) {
        entity.tint = entity.color;
    }
}

void finishDetails(EntityDefinition& entity, const Node& keys, const GameDefinition& game, Reader& reader) {
    entity.heading = wrapHeading(entity.heading);
    if ((entity.as<Gift>() || entity.interact.kind == "item") && keys.find("persist") == nullptr) {
        entity.persist = Persist::Save;
    }
    if (entity.kind->finish != nullptr) {
        entity.kind->finish(entity, keys, game, reader);
    }
}

} // namespace diorama
