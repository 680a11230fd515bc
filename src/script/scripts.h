#pragma once

#include "script/canvas.h"
#include "script/event_queue.h"
#include "script/handles.h"

#include <list>

namespace diorama {

enum class Hook { MapChanged, InsideChanged, Loaded, Defeated, Menu, Draw };
constexpr auto namesOf(Hook) {
    return spelled("map_changed", "inside_changed", "loaded", "defeated", "menu", "draw");
}

/// A game's Lua: its events, hooks and tasks. To expressions it is the functions that they can call.
class Scripts final : public dialogue::Host {
public:
    /// `target` needs only its game and progress until `load` has returned.
    Scripts(World& target, std::function<void(std::string_view)> print);
    Scripts(const Scripts&) = delete;
    Scripts& operator=(const Scripts&) = delete;
    ~Scripts() override = default;

    /// Runs scripts/**/*.lua in path order. Bind any further functions first.
    [[nodiscard]] bool load(Diagnostics& diagnostics);
    [[nodiscard]] Extensions extensions() const;

    /// Binds a function that needs a map, and so fails while the scripts are still loading.
    void define(std::string_view name, lua::Function function);

    /// Reports an event that does not exist.
    void queueEvent(const Reference& event, std::optional<EntityIndex> source);
    [[nodiscard]] std::expected<lua::Ref, std::string> findEvent(const std::string& name) const;
    /// At once. An error ends only the hook that made it.
    void runHooks(Hook hook, const std::vector<lua::Any>& arguments = {});

    /// Runs a function beside everything else, up to its first wait at once. It holds no lock. An error that no
    /// line of Lua made, as when the function is the engine's own, is reported at `where`.
    std::shared_ptr<const lua::Task> startTask(const lua::Ref& function, const std::vector<lua::Any>& arguments,
                                               const SourceLocation& where);
    /// Gives the event, the tasks and the scripted behaviours their turn.
    void resume();
    void leaveMap();

    [[nodiscard]] bool hasVariable(std::string_view /*name*/) const override { return false; }
    [[nodiscard]] dialogue::Outcome get(std::string_view name) override;
    [[nodiscard]] std::expected<void, std::string> set(std::string_view name, dialogue::Value value) override;
    [[nodiscard]] bool hasFunction(std::string_view name) const override { return machine.global(name).isFunction(); }
    [[nodiscard]] dialogue::Outcome call(std::string_view name, std::span<const dialogue::Value> arguments) override;
    [[nodiscard]] Random& random() override { return world.progress.random; }

    /// Who is calling, where it changes what a function does.
    enum class Caller { Other, Behavior, BattleHandler };

    World& world;
    lua::Machine machine;
    Handles handles;
    EventQueue events;
    /// What `input` reports in this tick.
    Controls controls;
    Canvas canvas;
    Caller caller = Caller::Other;

    /// What scripts have put in the tables `events`, `interactions` and `behaviors`.
    ById<lua::Ref> eventFunctions;
    ById<lua::Ref> interactions;
    ById<lua::Ref> behaviors;
    std::array<std::vector<lua::Ref>, namesOf(Hook{}).size()> hooks;

private:
    struct SideTask {
        std::shared_ptr<lua::Task> task;
        SourceLocation where;
    };

    /// Returns whether it is still running.
    bool resumeTask(const SideTask& side);
    void resumeBehaviors();

    std::list<SideTask> tasks_;
    std::map<EntityIndex, lua::Task> behaviorTasks_;
};

} // namespace diorama
