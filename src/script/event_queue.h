#pragma once

#include "script/lua/machine.h"
#include "world/world.h"

#include <deque>

namespace diorama {

/// Runs events one at a time, holding the `cutscene` lock while one runs. The lock is held here and not in Lua, because
/// a coroutine that fails runs no clean-up.
class EventQueue {
public:
    /// `name` is for the log. Returns false if the queue is full, which only a script that queues without end makes it.
    bool push(lua::Machine& machine, std::string name, const lua::Ref& function,
              const std::vector<lua::Any>& arguments);
    /// Forgets the first waiting event of that name, if there is one.
    void drop(lua::Machine& machine, const std::string& name);
    /// Gives the running event its turn for this tick.
    void resume(lua::Machine& machine, World& world);
    /// Starts waiting events, and runs each up to its first wait; not while a dialogue, the menu or a battle is open.
    void startWaiting(lua::Machine& machine, World& world);

    [[nodiscard]] bool isIdle() const { return running_ == lua::TaskId::None && waiting_.empty(); }
    [[nodiscard]] bool isWaiting(const std::string& name) const {
        return std::ranges::count(waiting_, name, &Waiting::name) > 0;
    }
    [[nodiscard]] auto fields() const { return std::tie(waiting_, ticksRun_); }

private:
    struct Waiting {
        std::string name;
        /// It has not had its first turn.
        lua::TaskId task;

        [[nodiscard]] auto fields() const { return std::tie(name); }
    };

    std::deque<Waiting> waiting_;
    lua::TaskId running_ = lua::TaskId::None;
    std::int64_t ticksRun_ = 0;
};

/// Reports a script's error, and undoes what would leave the player blind or rooted now that nothing will.
void recoverFromError(World& world, const Diagnostic& error);

} // namespace diorama
