#include "content/load/scenery_loader.h"

#include "base/angles.h"
#include "base/text.h"
#include "content/load/model_keys.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

constexpr Color plainShape = Color::hex(0xc9c2b4);

/// A door leaf is often part of the outer wall, so its animation's name or its model must say whose it is.
Place insideOfLeaf(const ModelPart& part, const ModelLayout& layout, Place own, const ById<Place>& insides) {
    if (const auto named = insides.find(part.leafSuffix); named != insides.end()) {
        return named->second;
    }
    if (isInside(own)) {
        return own;
    }
    if (!layout.insides.empty()) {
        const auto first = insides.find(layout.insides.front().name);
        return first != insides.end() ? first->second : own;
    }
    return insides.size() == 1 ? Place{0} : own;
}

/// What each placement of a model copies or reads again.
std::size_t valuesRepeatedBy(const ModelLayout& layout) {
    // A name and three numbers each.
    std::size_t count = 4 * layout.points.size();
    for (const ModelPart& part : layout.parts) {
        count += valuesIn(part.keys) + part.geometry.lamps.size();
    }
    for (const ModelEntity& entity : layout.entities) {
        count += valuesIn(entity.keys) + valuesIn(entity.inherited);
    }
    for (const ModelSprite& sprite : layout.sprites) {
        count += valuesIn(sprite.keys);
    }
    return count;
}

/// A `type` that is not ours may be another tool's, but "NPC" can only be a slip.
void warnOfMiswrittenTypes(EntityTypes types, const Model& model, const SourceLocation& where,
                           Diagnostics& diagnostics) {
    for (const ModelNode& node : model.nodes) {
        const std::string_view type = node.extras.textAt("type");
        if (const EntityType* meant = findEntityType(types, lowercase(type)); meant != nullptr && meant->name != type) {
            diagnostics.warning(where, fmt::format("the node {} is no entity, as its type is {}; did you mean {}?",
                                                   inQuotes(node.name), inQuotes(type), inQuotes(meant->name)));
        }
    }
}

Node numberAt(double number, const SourceLocation& where) {
    return {number, where};
}

/// Makes three numbers of a sprite's `size`. It has no depth, and one number stands for its width as well for now.
Node withFullSize(const Node& keys) {
    const Node* size = keys.find("size");
    if (size == nullptr || size->as<std::string>() != nullptr) {
        return keys;
    }
    Node::List sides = size->as<Node::List>() != nullptr ? *size->as<Node::List>() : Node::List{*size, *size};
    if (sides.size() == 2 || sides.size() == 3) {
        sides.resize(2);
        sides.push_back(numberAt(1, size->where));
    }
    return overlaid(keys, {Node::Table{{"size", size->where, {sides, size->where}}}, keys.where});
}

EntityDraft draftOf(ModelEntity& found, const Model& model, const Transform& placement, const Node& entry) {
    const ModelNode& node = model.nodes[found.node];
    const SourceLocation& where = found.keys.where;
    const Vec3 position = placement.point(node.transform.origin);
    // A quaternion in floats makes 89.999997 of a right angle.
    const double heading = std::round(headingOf(placement.direction(-node.transform.z)) * 1000) / 1000;
    const Node point{Node::List{numberAt(position.x, where), numberAt(position.y, where), numberAt(position.z, where)},
                     where};
    const Node own{Node::Table{{"id", where, {node.name, where}},
                               {"position", where, point},
                               {"heading", where, numberAt(heading, where)}},
                   where};

    EntityDraft draft{.keys = overlaid(own, found.keys)};
    for (const Node* scenery : {&entry, static_cast<const Node*>(&found.inherited)}) {
        for (const NodeEntry& key : *scenery->as<Node::Table>()) {
            if (key.key == "inside" || key.key == "when") {
                draft.inherited = overlaid(std::move(draft.inherited), {Node::Table{key}});
            }
        }
    }
    if (!found.geometry.bounds.empty()) {
        draft.geometry = &found.geometry;
        draft.geometryTransform = Transform::placing(position, heading).inverse() * placement;
    }
    return draft;
}

} // namespace

Transform transformOf(const SceneryPlacement& placement) {
    if (placement.rotation == Vec3{}) {
        return Transform::placing(placement.position, placement.heading, placement.scale);
    }
    const SinCos x = sinCos(placement.rotation.x);
    const SinCos z = sinCos(placement.rotation.z);
    const Transform aboutX{.y = {0, x.cos, x.sin}, .z = {0, -x.sin, x.cos}};
    const Transform aboutY = Transform::placing({}, -placement.rotation.y);
    const Transform aboutZ{.x = {z.cos, z.sin, 0}, .y = {-z.sin, z.cos, 0}};
    return Transform::placing(placement.position, placement.heading) * aboutZ * aboutY * aboutX *
           Transform::placing({}, 0, placement.scale);
}

std::span<const ModelName> SceneryLoader::survey(const Node& entry) {
    reader_.checkErrorCount(entry.where);
    const Node* path = entry.find("model");
    if (path == nullptr || path->as<std::string>() == nullptr) {
        return {};
    }
    const std::shared_ptr<const Model> model = reader_.assets.model(*path->as<std::string>(), path->where);
    if (!model) {
        return {};
    }
    if (!layouts_.contains(model.get())) {
        warnOfMiswrittenTypes(game_.entityTypes, *model, path->where, reader_.diagnostics);
        layouts_[model.get()] = layOut(model, {*path->as<std::string>(), path->where}, game_);
    }
    return layouts_.at(model.get()).insides;
}

void SceneryLoader::build(const Node& entry, Contents& into) {
    if (entry.find("sprite") != nullptr) {
        addSprite(entry, {}, {}, into);
        into.conditions.resize(into.scenery.size(), conditionIn(entry));
        return;
    }
    SceneryPlacement placement;
    SceneryTraits traits;
    reader_.readTable(entry, "scenery",
                      std::array{Filling{&keysOf(Tag<SceneryPlacement>{}), &placement},
                                 Filling{&keysOf(Tag<SceneryTraits>{}), &traits}});
    const Transform transform = transformOf(placement);
    if (entry.find("model") == nullptr) {
        applyModelKeys(nullptr, {.hide = placement.hide}, reader_);
        traits.color = traits.color.value_or(traits.texture ? Color{} : plainShape);
        addPiece(traits, geometry_.of(placement.shape), transform * Transform::placing({}, 0, placement.size), entry,
                 into);
        into.conditions.push_back(conditionIn(entry));
        return;
    }

    if (const Node* shape = entry.find("shape")) {
        reader_.diagnostics.error(shape->where, R"(scenery has a "shape" or a "model", not both)");
    }
    if (const Node* size = entry.find("size")) {
        reader_.diagnostics.error(size->where, R"(a model has no "size"; did you mean "scale"?)");
    }
    const Node& path = *entry.find("model");
    const auto model =
        path.as<std::string>() != nullptr ? reader_.assets.model(*path.as<std::string>(), path.where) : nullptr;
    if (!model) {
        return;
    }
    ModelLayout& layout = layouts_.at(model.get());
    reader_.repeat(valuesRepeatedBy(layout), entry.where);
    const std::vector<bool> hidden = findHiddenNodes(*model, placement.hide, reader_);
    addModel(layout, *model, traits, transform, hidden, entry, into);
    const auto sharedHidden = hidden.empty() ? nullptr : std::make_shared<const std::vector<bool>>(hidden);
    for (ModelEntity& found : layout.entities) {
        into.entities.emplace_back(draftOf(found, *model, transform, entry)).hiddenNodes = sharedHidden;
    }
}

void SceneryLoader::addSprite(const Node& keys, SceneryTraits traits, const Transform& parent, Contents& into) {
    constexpr double pixelsPerMetre = 64;
    SceneryPlacement placement;
    traits.solid = false;
    traits.animation = {};
    reader_.readTable(withFullSize(keys), "scenery",
                      std::array{Filling{&keysOf(Tag<SceneryPlacement>{}), &placement},
                                 Filling{&keysOf(Tag<SceneryTraits>{}), &traits}});
    for (const std::string_view rival : {"shape", "model"}) {
        if (const Node* node = keys.find(rival)) {
            reader_.diagnostics.error(node->where, R"(scenery has a "sprite" or a )" + inQuotes(rival) + ", not both");
        }
    }
    applyModelKeys(nullptr, {.hide = placement.hide}, reader_);
    if (!placement.sprite) {
        return;
    }
    const ImageFile& picture = *placement.sprite;
    const Node* given = keys.find("size");
    Vec3 size = placement.size;
    if (given == nullptr || given->as<Node::List>() == nullptr) {
        size.y = given != nullptr ? size.y : picture.height / pixelsPerMetre;
        size.x = size.y * picture.width / picture.height;
    }
    const Transform transform = transformOf(placement);
    addPiece(traits, geometry_.of(placement.sprite), parent * transform * Transform::placing({}, 0, size), keys, into);
    into.scenery.back().look.isFlat = true;
}

void SceneryLoader::addModel(ModelLayout& layout, const Model& model, const SceneryTraits& traits,
                             const Transform& transform, const std::vector<bool>& hidden, const Node& entry,
                             Contents& into) {
    for (ModelPart& part : layout.parts) {
        SceneryTraits own = traits;
        reader_.readTable(part.keys, "node", keysOf(Tag<SceneryTraits>{}), &own);
        // The door entity decides who may pass; a leaf that blocked would bar its own doorway.
        own.solid = own.solid && !part.leaf;
        addPiece(own, part.geometry, transform, entry, into);
        into.conditions.push_back(conditionIn(part.keys, conditionIn(entry)));
        hideNodes(into.scenery.back().look, hidden);
        if (part.leaf) {
            into.scenery.back().leaf = part.leaf;
            into.scenery.back().leaf->inside = insideOfLeaf(part, layout, own.place, reader_.insides);
        }
    }
    for (const ModelSprite& sprite : layout.sprites) {
        SceneryTraits own = traits;
        own.visible = own.visible && (hidden.empty() || !hidden[sprite.node]);
        addSprite(sprite.keys, own, transform * model.nodes[sprite.node].transform, into);
        into.conditions.resize(into.scenery.size(), conditionIn(sprite.keys, conditionIn(entry)));
    }
    for (const auto& [node, name] : layout.points) {
        const Vec3 position = transform.point(model.nodes[node].transform.origin);
        checkReach({position, position}, entry.where, reader_.diagnostics);
        into.addPoint(name, position);
    }
}

void SceneryLoader::addPiece(const SceneryTraits& traits, Geometry& geometry, const Transform& transform,
                             const Node& entry, Contents& into) {
    Scenery& piece =
        into.scenery.emplace_back(Scenery{traits, geometry.look(transform), transform.bounds(geometry.bounds)});
    piece.look.tint = traits.color.value_or(Color{});
    piece.look.texture = traits.texture;
    piece.look.textureSize = traits.textureSize;
    piece.look.finish = static_cast<const Finish&>(traits);
    piece.look.animation = findAnimation(piece.look, traits.animation, reader_.diagnostics);
    if (piece.bounds.empty() || !checkReach(piece.bounds, entry.where, reader_.diagnostics)) {
        return;
    }
    // A node of a model may flatten its sprite to nothing.
    if ((traits.solid || traits.stopsCamera() || traits.seeThrough) && std::isnormal(transform.determinant())) {
        const bool isBox = traits.collision == CollisionKind::Box;
        piece.mesh = (isBox ? geometry_.of(Shape::Box) : geometry).collision();
        piece.collider.emplace(*piece.mesh, isBox ? transform * boxOnto(geometry.bounds) : transform);
    }
}

} // namespace diorama
