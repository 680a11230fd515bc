#pragma once

#include "check/check_game.h"

#include <atomic>
#include <future>

namespace diorama::editor {

/// Runs `check` on another thread.
class Checker {
public:
    Checker() = default;
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;
    ~Checker() { cancel(); }

    /// Of one map, or of all. Only while none is running.
    void start(GameFolder folder, std::optional<std::string> map);
    /// It stops soon, with no report.
    void cancel() { isCancelled_ = true; }

    [[nodiscard]] bool isRunning() const { return result_.valid(); }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }
    /// Does not wait. Gives each report once.
    [[nodiscard]] std::optional<CheckReport> takeReport();

private:
    std::atomic<bool> isCancelled_ = false;
    std::atomic<double> progress_ = 0;
    /// Last, because destroying it waits for the thread, which uses the rest.
    std::future<std::optional<CheckReport>> result_;
};

} // namespace diorama::editor
