#include "content/load/entity_loader.h"

#include "base/text.h"
#include "content/keys/tables.h"
#include "content/keys/values.h"
#include "content/load/entity_finish.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

std::string idOf(const Node& keys) {
    return std::string(keys.textAt("id"));
}

/// Makes every entity a named point. One may stand at another, which may come later in the file.
void learnPoints(std::span<const EntityDraft> drafts, Reader& reader) {
    const Key& positionKey = *keysOf(Tag<EntityDefinition>{}).find("position");
    ById<const Node*> waiting;
    for (const EntityDraft& draft : drafts) {
        const Node* position = draft.keys.find("position");
        if (position == nullptr) {
            // An entity that is named after an empty node stands there.
            reader.points.try_emplace(idOf(draft.keys), Vec3{});
        } else if (position->as<std::string>() == nullptr) {
            readValue(reader, positionKey, *position, reader.points[idOf(draft.keys)]);
        } else if (trimmed(*position->as<std::string>()) != idOf(draft.keys) ||
                   !reader.points.contains(idOf(draft.keys))) {
            waiting[idOf(draft.keys)] = position;
        }
    }
    for (const auto& [id, position] : waiting) {
        const Node* last = position;
        for (int depth = 0; depth < limits::nesting && waiting.contains(trimmed(*last->as<std::string>())); ++depth) {
            last = waiting.find(trimmed(*last->as<std::string>()))->second;
        }
        Vec3 point;
        if (waiting.contains(trimmed(*last->as<std::string>()))) {
            reader.diagnostics.error(
                position->where,
                fmt::format(
                    "this position leads back to itself, or on through over {} others; give one of them as [x, y, z]",
                    limits::nesting));
        } else {
            readValue(reader, positionKey, *last, point);
        }
        reader.points[id] = point;
    }
}

const EntityType* readType(EntityTypes types, const Node& keys, Reader& reader) {
    std::vector<std::string_view> names;
    for (const EntityType& type : types) {
        names.push_back(type.name);
    }
    if (const Node* name = keys.find("type")) {
        const std::optional<std::size_t> index = readChoice(reader, Key{.name = "type"}, *name, names);
        return index ? &types[*index].get() : nullptr;
    }
    for (const NodeEntry& entry : *keys.as<Node::Table>()) {
        if (likelyMeant(entry.key, std::array{std::string("type")})) {
            reader.diagnostics.error(entry.where,
                                     fmt::format(R"(unknown key {}; did you mean "type"?)", inQuotes(entry.key)));
            return nullptr;
        }
    }
    reader.diagnostics.error(keys.where,
                             fmt::format(R"(this entity needs the key "type", which takes {})", choicesText(names)));
    return nullptr;
}

std::string clashOfIds(const EntityDefinition& first, const EntityDefinition& second) {
    if (first.as<PartyMember>()) {
        return R"(the id "player" is reserved for the leader; choose another)";
    }
    const SourceLocation& where = first.where;
    const bool isSameFile = where.file == second.where.file;
    if (isSameFile && where.line == second.where.line && where.column == second.where.column && where.within.empty()) {
        return fmt::format(R"({} is placed twice; give each [[prefab]] an "id" of its own)", inQuotes(second.id));
    }
    return fmt::format("the id {} is already used at line {}{}; choose another", inQuotes(second.id), where.line,
                       isSameFile ? "" : " of " + where.file);
}

void addEntity(EntityDefinition entity, const Node& keys, ById<std::string>& uids, Reader& reader, MapDefinition& map) {
    if (entity.id.empty()) {
        return;
    }
    if (const auto [other, isNew] = map.entityIndices.try_emplace(entity.id, map.entities.size()); !isNew) {
        reader.diagnostics.error(keys.find("id")->where, clashOfIds(map.entities[other->second], entity));
        return;
    }
    if (const auto [other, isNew] = uids.try_emplace(entity.uid, entity.id); !isNew && !entity.uid.empty()) {
        reader.diagnostics.error(keys.find("uid")->where,
                                 fmt::format("{} has this uid too; make a new one", inQuotes(other->second)));
    }
    map.entities.push_back(std::move(entity));
}

std::shared_ptr<const EntityDraft> keepDraft(EntityDraft draft) {
    if (const Geometry* geometry = std::exchange(draft.geometry, nullptr)) {
        draft.keptGeometry = std::make_shared<const Geometry>(*geometry);
    }
    return std::make_shared<const EntityDraft>(std::move(draft));
}

} // namespace

std::vector<EntityDraft> combineEntities(std::span<const Node> entries, std::vector<EntityDraft> placed,
                                         Reader& reader) {
    ById<EntityDraft*> overridable;
    for (EntityDraft& draft : placed) {
        overridable.try_emplace(idOf(draft.keys), &draft);
    }
    std::vector<EntityDraft> drafts;
    for (const Node& entry : entries) {
        if (entry.as<Node::Table>() == nullptr) {
            reader.mismatch("entity", entry, "a table");
        } else if (const auto base = overridable.extract(idOf(entry))) {
            base.mapped()->keys = overridden(std::move(base.mapped()->keys), entry);
        } else {
            drafts.push_back({entry});
        }
    }
    std::ranges::move(placed, std::back_inserter(drafts));
    return drafts;
}

void countTemplates(const Node& keys, const GameDefinition& game, Reader& reader) {
    auto base = game.templates.find(keys.textAt("template"));
    for (int depth = 0; depth < limits::nesting && base != game.templates.end(); ++depth) {
        reader.repeat(valuesIn(base->second), keys.where);
        base = game.templates.find(base->second.textAt("template"));
    }
}

Node overridden(Node base, const Node& keys) {
    const auto kindOf = [](const Node& entity) {
        const Node* interact = entity.find("interact");
        return interact != nullptr ? interact->textAt("kind") : "";
    };
    if (!kindOf(keys).empty() && !kindOf(base).empty() && kindOf(keys) != kindOf(base)) {
        std::erase_if(std::get<Node::Table>(base.value),
                      [](const NodeEntry& entry) { return entry.key == "interact"; });
    }
    return overlaid(std::move(base), keys);
}

Node withTemplate(const Node& keys, const GameDefinition& game, Reader& reader, int depth) {
    const Node* name = keys.find("template");
    if (name == nullptr) {
        return keys;
    }
    std::string id;
    readValue(reader, Key{.name = "template", .isRequired = true}, *name, id);
    if (const auto base = game.templates.find(id); base != game.templates.end() && depth < limits::nesting) {
        return overridden(withTemplate(base->second, game, reader, depth + 1), keys);
    }
    if (depth == limits::nesting) {
        reader.diagnostics.error(name->where,
                                 fmt::format("the template {} is built on itself, or nests beyond the limit of {}",
                                             inQuotes(id), limits::nesting));
    } else if (!id.empty()) {
        const std::string hint = suggestionAmong(id, game.templates);
        reader.diagnostics.error(name->where, "unknown template " + inQuotes(id) +
                                                  (hint.empty() ? "; add it under [templates] in game.toml" : hint));
    }
    return keys;
}

std::optional<EntityDefinition> readEntity(const EntityDraft& draft, Vec3 home, const GameDefinition& game,
                                           Reader& reader, GeometryStore& geometry) {
    const EntityType* type = readType(game.entityTypes, draft.keys, reader);
    if (type == nullptr) {
        return std::nullopt;
    }
    EntityDefinition entity = type->defaults;
    entity.kind = type;
    entity.where = draft.keys.where;
    entity.position = home;
    EntityLookKeys lookKeys;
    reader.readTable(draft.keys, type->name,
                     std::array{Filling{&keysOf(Tag<EntityDefinition>{}), &entity},
                                Filling{&keysOf(Tag<EntityLookKeys>{}), &lookKeys}, Filling{&type->keys, &entity}});
    finishAppearance(entity, *type, lookKeys, draft, game, reader, geometry);
    finishScaleAndTint(entity, lookKeys, draft.keys, reader);
    finishDetails(entity, draft.keys, game, reader);
    return entity;
}

void loadEntities(std::vector<EntityDraft> drafts, const GameDefinition& game, Reader& reader, GeometryStore& geometry,
                  MapDefinition& map) {
    for (const EntityDraft& draft : drafts) {
        countTemplates(draft.keys, game, reader);
    }
    for (EntityDraft& draft : drafts) {
        reader.checkErrorCount(draft.keys.where);
        if (draft.keys.find("template") != nullptr) {
            draft.keys = withTemplate(draft.keys, game, reader);
        }
        if (!draft.inherited.as<Node::Table>()->empty()) {
            draft.keys = overlaid(std::move(draft.inherited), draft.keys);
        }
    }
    learnPoints(drafts, reader);

    map.entities.reserve(drafts.size() + 1);
    map.entities.push_back(
        {.id = "player", .details = PartyMember{}, .place = Place::Everywhere, .movement = Movement::Player});
    map.entityIndices["player"] = 0;
    ById<std::string> uids;
    for (EntityDraft& draft : drafts) {
        reader.checkErrorCount(draft.keys.where);
        const Vec3 home = reader.points[idOf(draft.keys)].value_or(Vec3{});
        if (std::optional<EntityDefinition> entity = readEntity(draft, home, game, reader, geometry)) {
            const std::shared_ptr<const EntityDraft> kept = entity->draft = keepDraft(std::move(draft));
            addEntity(std::move(*entity), kept->keys, uids, reader, map);
        }
    }

    for (const auto& [name, point] : reader.points) {
        if (point) {
            map.points.emplace_hint(map.points.end(), name, *point);
        }
    }
    for (const EntityDefinition& entity : std::span(map.entities).subspan(1)) {
        if (entity.kind->link != nullptr) {
            entity.kind->link(entity, map, reader);
        }
    }
}

} // namespace diorama
