#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace diorama::audio {

/// Runs jobs in order on a thread of its own. Those not begun when it is destroyed are dropped.
class Worker {
public:
    Worker();

    void post(std::function<void()> job);
    void waitUntilIdle();

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    /// A job stays here until it is done.
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_;
};

} // namespace diorama::audio
