#pragma once

#include "base/diagnostics.h"
#include "platform/pixels.h"
#include "render/overlay.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace diorama {

/// Makes a picture in memory, once, on whichever thread gets to it first.
class PixelJob {
public:
    struct Result {
        /// The picture, and then any mipmaps.
        std::vector<Pixels> levels;
        /// What it covers, in the terms of whoever asked for it.
        Rect area;
        Diagnostics faults;
        bool isSeeThrough = false;
    };

    explicit PixelJob(std::function<Result()> work) : work_(std::move(work)) {}

    [[nodiscard]] bool isDone() const { return isDone_; }
    /// Does the work, or waits for the thread that is doing it.
    const Result& result();

private:
    std::mutex working_;
    std::function<Result()> work_;
    Result result_;
    std::atomic<bool> isDone_ = false;
};

/// A thread that does jobs before they are needed, in order.
class PixelWorker {
public:
    /// A job that nobody holds by its turn is skipped.
    void post(std::weak_ptr<PixelJob> job);

private:
    [[nodiscard]] std::shared_ptr<PixelJob> waitForJob(const std::stop_token& stop);
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::weak_ptr<PixelJob>> jobs_;
    std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

} // namespace diorama
