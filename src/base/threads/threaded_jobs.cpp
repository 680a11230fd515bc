#include "base/jobs.h"

#include <condition_variable>
#include <thread>

namespace diorama {
namespace {

class ThreadedJobs final : public Jobs {
public:
    void add(std::weak_ptr<Job> job) override {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(job));
        // Most games that a tool starts never have a job.
        if (!thread_.joinable()) {
            thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
        }
        wake_.notify_one();
    }

private:
    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (wake_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
            const std::weak_ptr<Job> next = std::move(waiting_.front());
            waiting_.pop_front();
            lock.unlock();
            if (const std::shared_ptr<Job> job = next.lock()) {
                job->finish();
            }
            lock.lock();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::deque<std::weak_ptr<Job>> waiting_;
    /// It is last, so that it is joined before the rest is destroyed.
    std::jthread thread_;
};

} // namespace

std::shared_ptr<Jobs> makeThreadedJobs() {
    return std::make_shared<ThreadedJobs>();
}

} // namespace diorama
