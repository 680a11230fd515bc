#include "solve/engine/transfer.h"

#include "world/memories.h"
#include "world/motion.h"
#include "world/party/members.h"
#include "world/shaping.h"
#include "world/types/entity_rules.h"

#include <algorithm>
#include <set>

namespace diorama::solver {
namespace {

constexpr std::size_t mostStateEntries = 20'000;

Array sortedNames(std::vector<std::string> names) {
    std::ranges::sort(names);
    return {names.begin(), names.end()};
}

std::vector<std::string> namesOfValue(const Value& value) {
    std::vector<std::string> names;
    if (const auto* list = value.as<Array>()) {
        std::ranges::transform(*list, std::back_inserter(names), [](const Value& it) { return toText(it); });
    }
    return names;
}

Value valueOfMemory(const EntityMemory& memory) {
    Array parts{memory.removed, memory.on};
    if (memory.position) {
        for (const double coordinate : {memory.position->x, memory.position->y, memory.position->z}) {
            parts.emplace_back(std::lround(coordinate * 100));
        }
    }
    return memory.removed || memory.on || memory.position ? Value(std::move(parts)) : Value();
}

EntityMemory memoryOfValue(const Variable& variable, const Value& value) {
    EntityMemory memory{.lastsForArea = variable.persist == Persist::Area, .owner = variable.owner};
    if (const auto* parts = value.as<Array>()) {
        memory.removed = isTruthy((*parts)[0]);
        memory.on = isTruthy((*parts)[1]);
        if (parts->size() > 2) {
            memory.position = Vec3{*(*parts)[2].number(), *(*parts)[3].number(), *(*parts)[4].number()} / 100;
        }
    }
    return memory;
}

/// Is what would be remembered of an entity that in fact lasts only for the visit. Grass is left to the search.
EntityMemory memoryOfVisit(const Entity& entity) {
    const EntityDefinition& definition = *entity.definition;
    const bool hasMoved = canBeBlock(definition) && length(flat(entity.position() - definition.position)) > 0.05;
    return {.removed = entity.removed && !rulesOf(entity).removedBy,
            .on = entity.isFrozen || (entity.isOn && definition.flag.empty()),
            .position = hasMoved || entity.isFrozen ? std::optional(entity.position()) : std::nullopt};
}

/// Goes through `state`. A table's own value is the names of its metatable, and of itself if it is a definition.
class StateWalk {
public:
    StateWalk(Variables& variables, const Scripts& scripts) : variables_(variables), originals_(scripts.originals) {
        const lua::Ref state = scripts.machine.global("state");
        seen_.insert(state.address());
        tables.emplace_back(state, variables.state);
        for (std::size_t done = 0; done < tables.size() && leaves.size() < mostStateEntries; ++done) {
            const auto [table, variable] = tables[done];
            for (const auto& [key, value] : table.entries(mostStateEntries).value_or(lua::Entries())) {
                if (key.plain() != nullptr) {
                    add(variables.entryOf(variable, *key.plain()), value);
                }
            }
        }
    }

    std::vector<std::pair<lua::Ref, VariableId>> tables;
    std::vector<Change> leaves;

private:
    void add(VariableId variable, const lua::Any& value) {
        if (value.plain() != nullptr) {
            leaves.push_back(variables_.set(variable, *value.plain()));
            return;
        }
        const lua::Ref& table = *value.object();
        if (!table.isTable() || table.isEngineObject()) {
            return;
        }
        const Original* original = originals_.of(table);
        const Original* metatable = originals_.of(table.metatable());
        const bool isDefinition = original != nullptr && !original->isState;
        leaves.push_back(variables_.set(
            variable, Array{metatable != nullptr ? metatable->name : "", isDefinition ? original->name : ""}));
        if (!isDefinition && seen_.insert(table.address()).second) {
            tables.emplace_back(table, variable);
        }
    }

    Variables& variables_;
    const Originals& originals_;
    std::set<const void*> seen_;
};

void imposeOnState(Scripts& scripts, const Array& path, const Value& value) {
    lua::Ref table = scripts.machine.global("state");
    for (const Value& key : std::span(path).first(path.size() - 1)) {
        table = table.get(key);
    }
    const auto* names = value.as<Array>();
    if (names == nullptr) {
        table.set(path.back(), value);
        return;
    }
    const auto named = [&](const Value& name) {
        const Original* original = isTruthy(name) ? scripts.originals.named(toText(name)) : nullptr;
        return original != nullptr ? original->object : lua::Ref();
    };
    lua::Ref made = named(names->back());
    if (made.isNil()) {
        made = scripts.machine.newTable();
        made.setMetatable(named(names->front()));
    }
    table.set(path.back(), made);
}

void imposeOnEntity(World& world, const EntityMemory& memory) {
    const auto index = memory.owner.map == world.map->id ? findEntity(world, memory.owner.id) : std::nullopt;
    if (!index) {
        return;
    }
    Entity& entity = world.entities[*index];
    entity.removed = memory.removed;
    (rulesOf(entity).freezes ? entity.isFrozen : entity.isOn) = memory.on;
    if (canBeBlock(*entity.definition)) {
        teleport(world, entity, memory.position.value_or(entity.definition->position));
    }
    world.isDisturbed = true;
}

void imposeOne(GameState& state, Scripts& scripts, const Variable& variable, const Value& value) {
    World& world = state.world;
    Progress& progress = world.progress;
    switch (variable.kind) {
    case Variable::Kind::Flag:
        progress.flags[variable.name] = value;
        break;
    case Variable::Kind::Item:
        progress.inventory[variable.name] = static_cast<int>(*value.number());
        std::erase_if(progress.inventory, [](const auto& held) { return held.second == 0; });
        break;
    case Variable::Kind::Party:
        std::ignore = setParty(world, namesOfValue(value));
        break;
    case Variable::Kind::Guests:
        world.chain.presentGuests = progress.guests = namesOfValue(value);
        formChain(world);
        break;
    case Variable::Kind::Vehicle:
        setVehicle(world, toText(value));
        break;
    case Variable::Kind::Entity:
        progress.memories.erase(variable.name);
        if (variable.persist != Persist::Visit && !value.isNull()) {
            progress.memories[variable.name] = memoryOfValue(variable, value);
        }
        imposeOnEntity(world, memoryOfValue(variable, value));
        for (SuspendedMap& beneath : state.suspended) {
            imposeOnEntity(beneath.world, memoryOfValue(variable, value));
        }
        break;
    case Variable::Kind::State:
        imposeOnState(scripts, variable.path, value);
        break;
    case Variable::Kind::Group:
        break;
    }
}

void addVisit(Variables& variables, const World& world, std::vector<Change>& values) {
    for (EntityIndex index = 1; index < world.map->entities.size(); ++index) {
        const Entity& entity = world.entities[index];
        if (const Value value = valueOfMemory(memoryOfVisit(entity));
            entity.definition->persist == Persist::Visit && !value.isNull()) {
            values.push_back(variables.set(variableOf(variables, world, index), value));
        }
    }
}

} // namespace

VariableId variableOf(Variables& variables, const World& world, EntityIndex index) {
    const EntityDefinition& definition = *world.entities[index].definition;
    return variables.ofEntity(memoryKey(world.map->id, definition), traceOf(*world.map, definition),
                              definition.persist);
}

std::vector<std::pair<lua::Ref, VariableId>> tablesOfState(Variables& variables, const Scripts& scripts) {
    return StateWalk(variables, scripts).tables;
}

Story storyOf(Variables& variables, const GameState& state, const Scripts& scripts, const Story& like) {
    const Progress& progress = state.world.progress;
    std::vector<Change> values = StateWalk(variables, scripts).leaves;
    const auto add = [&](VariableId variable, const Value& value) {
        values.push_back(variables.valueIn(like, variable) == value ? Change{variable, like[variable]}
                                                                    : variables.set(variable, value));
    };
    auto flag = variables.flags.begin();
    for (const auto& [name, value] : progress.flags) {
        add(*flag++, value);
    }
    for (const auto& [item, count] : progress.inventory) {
        add(variables.idOf(Variable::Kind::Item, item), count);
    }
    add(variables.party, sortedNames(progress.party));
    add(variables.guests, sortedNames(progress.guests));
    add(variables.vehicle, progress.vehicle);
    for (const auto& [key, memory] : progress.memories) {
        add(variables.ofEntity(key, memory.owner, memory.lastsForArea ? Persist::Area : Persist::Save),
            valueOfMemory(memory));
    }
    addVisit(variables, state.world, values);
    for (const SuspendedMap& beneath : state.suspended) {
        addVisit(variables, beneath.world, values);
    }
    std::erase_if(values, [&](const Change& it) { return variables[it.variable].isAmbient; });
    return Story().with(values);
}

void impose(const Variables& variables, GameState& state, Scripts& scripts, const Story& present, const Story& wanted) {
    for (const Change& change : present.changesTo(wanted)) {
        imposeOne(state, scripts, variables[change.variable], variables.valueIn(wanted, change.variable));
    }
    World& world = state.world;
    for (const VariableId flag : variables.flags) {
        if (variables[flag].isAmbient) {
            world.progress.flags[variables[flag].name] = variables[flag].values.front();
        }
    }
    for (Entity& entity : world.entities) {
        if (!entity.definition->flag.empty()) {
            entity.isOn = isTruthy(world.progress.flags.at(entity.definition->flag));
        }
    }
}

} // namespace diorama::solver
