#pragma once

#include "script/lua/machine.h"
#include "world/world.h"

#include <deque>

namespace diorama {

struct QueuedEvent {
    /// For the log.
    std::string name;
    lua::Ref function;
    std::vector<lua::Any> arguments;

    [[nodiscard]] auto fields() const { return std::tie(name); }
};

/// Runs events one at a time, holding the `cutscene` lock while one runs. The lock is held here and not in Lua, because
/// a coroutine that fails runs no clean-up.
class EventQueue {
public:
    EventQueue(lua::Machine& machine, World& world) : machine_(machine), world_(world) {}

    /// False if the queue is full, which only a script that queues without end can make it.
    bool push(QueuedEvent event);
    /// Gives the running event its turn for this tick.
    void resume();
    /// Starts waiting events, and runs each up to its first wait; not while a dialogue, the menu or a battle is open.
    void startWaiting();

    [[nodiscard]] bool isIdle() const { return !running_ && waiting_.empty(); }
    [[nodiscard]] auto fields() const { return std::tie(waiting_, ticksRun_); }

private:
    lua::Machine& machine_;
    World& world_;
    std::deque<QueuedEvent> waiting_;
    std::optional<lua::Task> running_;
    std::int64_t ticksRun_ = 0;
};

/// Reports a script's error, and undoes what would leave the player blind or rooted now that nothing will.
void recoverFromError(World& world, const Diagnostic& error);

} // namespace diorama
