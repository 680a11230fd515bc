#include "content/load/entity_factory.h"

#include "base/angles.h"
#include "base/text.h"
#include "content/keys/tables.h"
#include "content/restyle.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

constexpr auto fixedKeys = spelled("id", "type", "template", "uid");
constexpr auto keysOfMembers = spelled("position", "heading", "visible", "color", "sprite", "scale");

void dropModel(Node& keys) {
    static constexpr auto keysOfModel = spelled("model", "animation", "clips", "hide");
    std::erase_if(std::get<Node::Table>(keys.value),
                  [](const NodeEntry& entry) { return std::ranges::count(keysOfModel, entry.key) > 0; });
}

/// A model hides a sprite, so a script that gives only a sprite means the model to go.
bool replacesModel(const Node& keys) {
    return keys.find("sprite") != nullptr && keys.find("model") == nullptr;
}

Node scriptKeysWith(const EntityDefinition& entity, const Node& changes) {
    Node keys = entity.scriptKeys ? *entity.scriptKeys : Node{};
    if (replacesModel(changes)) {
        dropModel(keys);
    }
    return overridden(std::move(keys), changes);
}

} // namespace

EntityFactory::EntityFactory(std::shared_ptr<const GameDefinition> game, std::shared_ptr<const MapDefinition> map,
                             Extensions extensions)
    : game_(std::move(game)), map_(std::move(map)), extensions_(std::move(extensions)) {
    startReader(*map_->assets);
}

void EntityFactory::startReader(AssetCache loaded) {
    // A file that failed must be tried again, or its fault would be reported only once.
    const auto hasFailed = [](const auto& entry) { return entry.second == nullptr; };
    std::erase_if(loaded.images, hasFailed);
    std::erase_if(loaded.models, hasFailed);
    std::erase_if(loaded.sprites, hasFailed);
    diagnostics_ = {};
    reader_.emplace(assets_.emplace(game_->folder, diagnostics_, std::move(loaded)), diagnostics_);
    reader_->learnNames(*game_);
    reader_->extensions = extensions_;
    reader_->points.insert(map_->points.begin(), map_->points.end());
    for (std::size_t i = 0; i < map_->insides.size(); ++i) {
        reader_->insides[map_->insides[i].id] = static_cast<Place>(i);
    }
}

EntityFactory::Result EntityFactory::attempt(const std::function<std::optional<EntityDefinition>()>& read) {
    // Scripts may ask for ever new heights.
    constexpr std::size_t mostFittedSprites = 256;
    if (geometry_.fittedSprites.size() > mostFittedSprites) {
        geometry_.fittedSprites.clear();
    }
    diagnostics_ = {};
    reader_->forgetRepeats();
    std::optional<EntityDefinition> entity;
    try {
        entity = read();
    } catch (const LoadAbandoned&) {
        entity.reset();
    }
    if (entity && !diagnostics_.hasErrors()) {
        return std::make_shared<const EntityDefinition>(std::move(*entity));
    }
    std::string message = std::ranges::find(diagnostics_.all(), Severity::Error, &Diagnostic::severity)->message;
    startReader(assets_->loaded());
    return std::unexpected(std::move(message));
}

std::optional<EntityDefinition> EntityFactory::readOver(const EntityDraft* base, Node scriptKeys, Vec3 home) {
    EntityDraft draft = base != nullptr ? *base : EntityDraft{};
    std::optional<Geometry> meshes;
    if (replacesModel(scriptKeys)) {
        dropModel(draft.keys);
    } else if (draft.keptGeometry) {
        draft.geometry = &meshes.emplace(*draft.keptGeometry);
    }
    draft.keys = overridden(std::move(draft.keys), scriptKeys);
    std::optional<EntityDefinition> entity = readEntity(draft, home, *game_, *reader_, geometry_);
    if (entity) {
        entity->scriptKeys = std::make_shared<const Node>(std::move(scriptKeys));
        if (entity->kind->link != nullptr) {
            entity->kind->link(*entity, *map_, *reader_);
        }
    }
    return entity;
}

EntityFactory::Result EntityFactory::make(const Node& keys, const std::string& usualId) {
    return attempt([&] {
        Node all = withTemplate(keys, *game_, *reader_);
        const bool isNamed = all.find("id") != nullptr;
        const bool isRemembered = all.find("persist") != nullptr && (isNamed || all.find("uid") != nullptr);
        if (!isNamed) {
            std::get<Node::Table>(all.value).push_back({"id", keys.where, {usualId, keys.where}});
        }
        if (!isRemembered && keys.find("persist") != nullptr && keys.textAt("persist") != "visit") {
            diagnostics_.error(keys.where, R"(an entity needs an "id" by which to "persist")");
        }
        std::optional<EntityDefinition> entity = readOver(nullptr, std::move(all), {});
        if (entity && !isRemembered) {
            entity->persist = Persist::Visit;
        }
        return entity;
    });
}

EntityDefinition EntityFactory::changeMember(EntityDefinition member, const Node& changes) {
    EntityLookKeys lookKeys;
    lookKeys.scale = member.scale;
    const std::array fillings{Filling{&keysOf(Tag<EntityDefinition>{}), &member},
                              Filling{&keysOf(Tag<EntityLookKeys>{}), &lookKeys}};
    for (const NodeEntry& entry : *changes.as<Node::Table>()) {
        if (std::ranges::count(keysOfMembers, entry.key) == 0) {
            diagnostics_.error(entry.where, fmt::format(R"(the player and the followers take "position", "heading", )"
                                                        R"("visible", "color", "sprite" and "scale", not {})",
                                                        inQuotes(entry.key)));
            continue;
        }
        for (const auto& [table, object] : fillings) {
            if (const Key* key = table->find(entry.key)) {
                key->read(*reader_, *key, entry.node, object);
            }
        }
    }
    member.heading = wrapHeading(member.heading);
    member.sprite = fitted(member.sprite, member.height);
    member.tint = member.color;
    member.scale = lookKeys.scale;
    member.scriptKeys = std::make_shared<const Node>(scriptKeysWith(member, changes));
    return member;
}

std::optional<EntityDefinition> EntityFactory::changeOther(const EntityDefinition& entity, const Node& changes) {
    for (const std::string_view key : fixedKeys) {
        if (changes.find(key) != nullptr) {
            diagnostics_.error(changes.where,
                               fmt::format("{} cannot be changed; remove the entity and spawn another", inQuotes(key)));
            return std::nullopt;
        }
    }
    std::optional<EntityDefinition> changed =
        readOver(entity.draft.get(), scriptKeysWith(entity, changes), entity.position);
    if (!changed || diagnostics_.hasErrors()) {
        return std::nullopt;
    }
    changed->draft = entity.draft;
    changed->where = entity.where;
    changed->persist = changes.find("persist") != nullptr ? changed->persist : entity.persist;
    // What a tween has done is in no key.
    if (changes.find("scale") == nullptr && changed->scale != entity.scale) {
        rescale(*changed, entity.scale);
    }
    if (changes.find("color") == nullptr && entity.color && (entity.tint || !isTintedByColor(entity))) {
        recolor(*changed, *entity.color);
    }
    return changed;
}

EntityFactory::Result EntityFactory::change(const EntityDefinition& entity, const Node& changes) {
    return attempt(
        [&] { return entity.as<PartyMember>() ? changeMember(entity, changes) : changeOther(entity, changes); });
}

} // namespace diorama
