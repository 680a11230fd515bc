#pragma once

#include "script/pictures.h"
#include "script/script_state.h"
#include "script/state/originals.h"
#include "world/conditions.h"

namespace diorama {

class EntityFactory;

enum class Hook { MapChanged, InsideChanged, Loaded, Defeated, Menu, Draw, Action, AbilityCancelled };
constexpr auto namesOf(Hook) {
    return spelled("map_changed", "inside_changed", "loaded", "defeated", "menu", "draw", "action",
                   "ability_cancelled");
}

/// Returns the keys of a table that are text, in order.
[[nodiscard]] std::vector<std::string> namesIn(const lua::Ref& table);

/// A game's Lua: its events, hooks and tasks. Whatever changes as the game is played is either inside the machine or in
/// `state`, so that those two and the world are a whole snapshot.
class Scripts final : public GameFunctions {
public:
    /// `target` needs only its game and progress until `load` has returned.
    Scripts(World& target, ScriptState& kept, lua::MachineSettings settings);
    Scripts(const Scripts&) = delete;
    Scripts& operator=(const Scripts&) = delete;
    ~Scripts() override = default;

    /// Runs scripts/**/*.lua in path order. Bind any further functions first.
    [[nodiscard]] bool load(Diagnostics& diagnostics);
    [[nodiscard]] Extensions extensions() const;

    /// Reads the keys that scripts give to entities of the present map.
    [[nodiscard]] EntityFactory& factory();

    /// Binds a function that needs a map, and so fails while the scripts are still loading.
    void define(std::string_view name, lua::Function function);

    /// Reports an event that does not exist.
    void queueEvent(const Reference& event, std::optional<EntityIndex> source);
    [[nodiscard]] std::expected<lua::Ref, std::string> findEvent(const std::string& name) const;
    void addHook(Hook hook, const lua::Ref& function);
    /// Runs them at once. An error ends only the hook that made it.
    void runHooks(Hook hook, const std::vector<lua::Any>& arguments = {});

    /// Runs a side task up to its first wait. Returns false if it has failed.
    bool startSideTask(const SideTask& side);
    /// Gives the event, the side tasks and the scripted behaviours their turn. Returns the side tasks that failed.
    /// With `first`, only that task and those that began after it have one.
    std::vector<lua::TaskId> resume(lua::TaskId first = lua::TaskId::None);
    void leaveMap();
    /// Keeps the map's behaviours and handles for `takeUp`, where `leaveMap` ends them.
    [[nodiscard]] SuspendedVisit setMapAside();
    /// Call `leaveMap` first.
    void takeUp(SuspendedVisit visit);

    [[nodiscard]] std::vector<std::string> abilityNames() const override { return namesIn(abilities); }
    [[nodiscard]] bool has(std::string_view name) const override { return machine.global(name).isFunction(); }
    [[nodiscard]] dialogue::Outcome call(std::string_view name, std::span<const Value> arguments) override;

    /// Who is calling, where it changes what a function does.
    enum class Caller { Other, Behavior, BattleHandler, DrawHook };

    World& world;
    ScriptState& state;
    lua::Machine machine;
    Handles handles;
    Caller caller = Caller::Other;

    /// These tables hold what scripts have put in `events`, `interactions`, `behaviors` and `abilities`.
    const lua::Ref events;
    const lua::Ref interactions;
    const lua::Ref behaviors;
    const lua::Ref abilities;
    /// Holds a list of functions for each hook that has any, by the hook's number.
    const lua::Ref hooks;
    Originals originals;
    /// The kinds of interaction that the program around the game carries out.
    std::vector<std::string> hostInteractions;
    Pictures pictures{world.game};

private:
    lua::Turn::Status resumeSideTask(const SideTask& side);
    void resumeBehaviors();
    void endBehavior(EntityIndex index);

    std::shared_ptr<EntityFactory> factory_;
    /// Has a bit for each hook that any script has ever used, so that a tick without them does no work in Lua.
    unsigned usedHooks_ = 0;
};

} // namespace diorama
