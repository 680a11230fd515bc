#include "world/conditions.h"

#include "base/text.h"
#include "content/keys/reader.h"
#include "world/leader.h"
#include "world/motion.h"
#include "world/party/members.h"

namespace diorama {
namespace {

std::string unknownFlag(const Progress& progress, std::string_view name) {
    const std::vector<std::string> known = idsOf(progress.flags);
    return "unknown flag " + inQuotes(name) +
           (likelyMeant(name, known) ? suggestion(name, known) : "; declare it under [flags] in game.toml");
}

bool readsInventory(std::string_view function) {
    return function == "has" || function == "count";
}

void testExistence(World& world, GameFunctions* functions) {
    for (const EntityIndex index : world.roster->conditionals) {
        const bool exists = holds(world, functions, world.entities[index].definition->when);
        Entity& entity = world.entities[index];
        world.isDisturbed = world.isDisturbed || exists != entity.exists;
        entity.exists = exists;
        if (!exists) {
            cancelWalk(entity);
        }
    }
    if (!world.leader().exists) {
        handControlTo(world, 0);
    }
    for (const std::size_t index : world.roster->conditionalScenery) {
        const std::uint8_t exists = holds(world, functions, world.map->scenery[index].traits.when) ? 1 : 0;
        world.isDisturbed = world.isDisturbed || exists != world.sceneryExists[index];
        world.sceneryExists[index] = exists;
    }
    world.mood.reset();
    for (std::size_t i = 0; i < world.map->moods.size(); ++i) {
        world.mood = holds(world, functions, world.map->moods[i].when) ? i : world.mood;
    }

    bool hasChainChanged = false;
    for (std::size_t i = 0; i < world.game->companions.size(); ++i) {
        const std::uint8_t isWanted = holds(world, functions, world.game->companions[i].when) ? 1 : 0;
        hasChainChanged = std::exchange(world.chain.companionsWanted[i], isWanted) != isWanted || hasChainChanged;
    }
    if (hasChainChanged) {
        formChain(world);
    }
}

} // namespace

bool WorldEnvironment::hasVariable(std::string_view name) const {
    return world_.progress.flags.contains(name);
}

dialogue::Outcome WorldEnvironment::get(std::string_view name) {
    const Value* value = peek(name);
    return value != nullptr ? dialogue::Outcome(*value) : std::unexpected(unknownFlag(world_.progress, name));
}

const Value* WorldEnvironment::peek(std::string_view name) const {
    note(Access::Flag, name);
    const auto flag = world_.progress.flags.find(name);
    return flag == world_.progress.flags.end() ? nullptr : &flag->second;
}

std::expected<void, std::string> WorldEnvironment::set(std::string_view name, Value value) {
    note(Access::FlagSet, name);
    return setFlag(world_.progress, name, std::move(value));
}

Random& WorldEnvironment::random() {
    note(Access::Random);
    return world_.progress.random;
}

bool WorldEnvironment::hasFunction(std::string_view name) const {
    return readsInventory(name) || (functions_ != nullptr && functions_->has(name));
}

dialogue::Outcome WorldEnvironment::call(std::string_view name, std::span<const Value> arguments) {
    if (functions_ != nullptr && (!readsInventory(name) || functions_->has(name))) {
        return functions_->call(name, arguments);
    }
    if (!readsInventory(name)) {
        return std::unexpected("unknown function " + inQuotes(name));
    }
    const std::string* item = arguments.empty() ? nullptr : arguments[0].as<std::string>();
    const std::optional<double> wanted = arguments.size() > 1 ? arguments[1].number() : 1;
    if (item == nullptr || !wanted) {
        return std::unexpected(R"(write has("item"), has("item", count) or count("item"))");
    }
    if (!world_.game->items.contains(*item)) {
        return std::unexpected("unknown item " + inQuotes(*item) + suggestion(*item, idsOf(world_.game->items)));
    }
    note(Access::Item, *item);
    const int count = world_.progress.countOf(*item);
    return name == "has" ? Value(count >= *wanted) : Value(count);
}

std::expected<void, std::string> setFlag(Progress& progress, std::string_view name, Value value) {
    const auto flag = progress.flags.find(name);
    if (flag == progress.flags.end()) {
        return std::unexpected(unknownFlag(progress, name));
    }
    if (value.as<bool>() == nullptr && value.as<std::string>() == nullptr &&
        !std::isfinite(value.number().value_or(NAN))) {
        return std::unexpected("the flag " + inQuotes(name) + " holds true or false, a finite number or text, not " +
                               (value.number() ? toText(value) : std::string(kindOf(value))));
    }
    flag->second = std::move(value);
    return {};
}

bool holds(World& world, GameFunctions* functions, const Condition& condition, bool otherwise) {
    if (!condition) {
        return otherwise;
    }
    WorldEnvironment environment(world, functions);
    const bool wasInCondition = std::exchange(world.isInCondition, true);
    const auto value = condition->evaluate(environment);
    world.isInCondition = wasInCondition;
    if (value) {
        return isTruthy(*value);
    }
    if (std::string text = toString({.where = condition->where()});
        std::ranges::count(world.reportedFaults, text) == 0) {
        world.reportedFaults.push_back(std::move(text));
        world.reports.fault(value.error());
    }
    return false;
}

void testConditions(World& world, GameFunctions* functions, bool evenInScene) {
    for (const EntityIndex index : world.roster->conditionals) {
        if (const Gate* gate = world.entities[index].definition->gate()) {
            const bool isLocked = holds(world, functions, gate->lockedWhen, false);
            world.entities[index].isLocked = isLocked;
        }
        const bool isActive = holds(world, functions, world.entities[index].definition->activeWhen);
        world.entities[index].isActive = isActive;
    }
    if (evenInScene || (!world.locks.holds(Lock::Cutscene) && !world.locks.holds(Lock::Dialogue))) {
        testExistence(world, functions);
    }
}

Controls withoutBarredAbilities(World& world, GameFunctions* functions, Controls controls) {
    const auto isBarred = [&](const std::string& id, std::size_t slot) {
        const auto character = world.game->characters.find(id);
        return character != world.game->characters.end() && slot < character->second.abilities.size() &&
               !holds(world, functions, character->second.abilities[slot].when);
    };
    // The next in line may have taken the lead by the time that the press is read.
    const bool maySwitch = controls.pressed.has(Action::Switch) && world.progress.party.size() > 1;
    ActionSet barred;
    for (const auto& [slot, action] : {std::pair(0U, Action::Ability), std::pair(1U, Action::Ability2)}) {
        if (controls.pressed.has(action) && !world.locks.any() &&
            (isBarred(world.leader().character, slot) || (maySwitch && isBarred(world.progress.party[1], slot)))) {
            barred.add(action);
        }
    }
    return {controls.input, controls.pressed.without(barred)};
}

} // namespace diorama
