#include "script/event_queue.h"

#include "world/motion.h"
#include "world/step.h"

namespace diorama {

bool EventQueue::push(QueuedEvent event) {
    constexpr std::size_t capacity = 10'000;
    if (waiting_.size() == capacity) {
        return false;
    }
    waiting_.push_back(std::move(event));
    return true;
}

void EventQueue::resume() {
    if (!running_) {
        return;
    }
    ++ticksRun_;
    const lua::Task::Status status = running_->resume();
    if (status == lua::Task::Status::Running) {
        return;
    }
    if (status == lua::Task::Status::Failed) {
        recoverFromError(world_, running_->error());
    }
    running_.reset();
    ticksRun_ = 0;
    world_.locks.release(Lock::Cutscene);
}

void EventQueue::startWaiting() {
    // An event that queues itself and never waits must not hang the tick.
    constexpr int mostAtOnce = 64;
    for (int started = 0; started < mostAtOnce && !running_ && !waiting_.empty(); ++started) {
        if (world_.locks.holds(Lock::Dialogue) || world_.locks.stopsMap()) {
            return;
        }
        const QueuedEvent event = std::move(waiting_.front());
        waiting_.pop_front();
        takeLock(world_, Lock::Cutscene);
        world_.reports.log(HappeningKind::Event, event.name);
        running_ = machine_.start(event.function, event.arguments);
        resume();
    }
}

void recoverFromError(World& world, const Diagnostic& error) {
    world.reports.fault(error);
    world.camera.focus = FocusOnLeader{};
    if (!world.isBusy()) {
        world.screen.isDarkening = false;
        cancelWalk(world.leader());
    }
}

} // namespace diorama
