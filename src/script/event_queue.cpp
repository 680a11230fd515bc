#include "script/event_queue.h"

#include "world/motion.h"
#include "world/step.h"

namespace diorama {

bool EventQueue::push(lua::Machine& machine, std::string name, const lua::Ref& function,
                      const std::vector<lua::Any>& arguments) {
    constexpr std::size_t capacity = 10'000;
    if (waiting_.size() == capacity) {
        return false;
    }
    waiting_.push_back({std::move(name), machine.start(function, arguments)});
    return true;
}

void EventQueue::drop(lua::Machine& machine, const std::string& name) {
    if (const auto event = std::ranges::find(waiting_, name, &Waiting::name); event != waiting_.end()) {
        machine.cancel(event->task);
        waiting_.erase(event);
    }
}

void EventQueue::resume(lua::Machine& machine, World& world) {
    if (running_ == lua::TaskId::None) {
        return;
    }
    ++ticksRun_;
    const lua::Turn turn = machine.resume(running_);
    if (turn.isRunning()) {
        return;
    }
    if (turn.hasFailed()) {
        recoverFromError(world, turn.error);
    }
    running_ = lua::TaskId::None;
    ticksRun_ = 0;
    world.locks.release(Lock::Cutscene);
}

void EventQueue::startWaiting(lua::Machine& machine, World& world) {
    // An event that queues itself and never waits must not hang the tick.
    constexpr int mostAtOnce = 64;
    for (int started = 0; started < mostAtOnce && running_ == lua::TaskId::None && !waiting_.empty(); ++started) {
        if (world.locks.holds(Lock::Dialogue) || world.locks.isModal() || world.locks.isHeldStill) {
            return;
        }
        takeLock(world, Lock::Cutscene);
        world.reports.log(HappeningKind::Event, waiting_.front().name);
        running_ = waiting_.front().task;
        waiting_.pop_front();
        resume(machine, world);
    }
}

void recoverFromError(World& world, const Diagnostic& error) {
    world.reports.fault(error);
    world.hasScriptFailed = true;
    world.camera.focus = FocusOnLeader{};
    if (!world.isBusy()) {
        world.screen.isDarkening = false;
        cancelWalk(world.leader());
    }
}

} // namespace diorama
