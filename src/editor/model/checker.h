#pragma once

#include "check/check_game.h"

#include <atomic>
#include <future>
#include <mutex>

namespace diorama::editor {

/// Runs `check` or `solve` on another thread.
class Checker {
public:
    Checker() = default;
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;
    ~Checker() { cancel(); }

    /// Of one map, or of all. Only while none is running.
    void start(GameFolder folder, std::optional<std::string> map);
    /// The first finding has the verdict for its code, and the replay that reaches the goal. The softlocks follow, then
    /// what no play uses, and then what was assumed.
    void solve(GameFolder folder);
    /// It stops soon, with no report.
    void cancel() { isCancelled_ = true; }

    [[nodiscard]] bool isRunning() const { return result_.valid(); }
    /// From 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }
    /// Says what the solver is doing. It is empty during a check.
    [[nodiscard]] std::string task() const;
    /// Does not wait. Gives each report once.
    [[nodiscard]] std::optional<CheckReport> takeReport();

private:
    /// `work` is given the number of threads that it may use.
    void launch(std::function<CheckReport(int threads)> work);

    mutable std::mutex taskMutex_;
    std::string task_;
    std::atomic<bool> isCancelled_ = false;
    std::atomic<double> progress_ = 0;
    /// Last, because destroying it waits for the thread, which uses the rest.
    std::future<std::optional<CheckReport>> result_;
};

} // namespace diorama::editor
