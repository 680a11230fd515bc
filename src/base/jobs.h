#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace diorama {

/// A piece of background work. It is done once, by whoever comes to it first, so waiting for it never hangs a platform
/// that has no threads.
class Job {
public:
    explicit Job(std::function<void()> work) : work_(std::move(work)) {}

    /// Does the work, or waits for the thread that is doing it.
    void finish() {
        const std::scoped_lock lock(mutex_);
        if (!isDone_) {
            work_();
            isDone_ = true;
        }
    }
    [[nodiscard]] bool isDone() const { return isDone_; }

private:
    std::function<void()> work_;
    std::mutex mutex_;
    std::atomic<bool> isDone_ = false;
};

/// Does jobs in the order in which they were added. A job that nobody else holds by its turn is dropped.
class Jobs {
public:
    virtual ~Jobs() = default;

    virtual void add(std::weak_ptr<Job> job) = 0;
};

/// Does its jobs only when it is asked to, which suits a test, or the spare time of a frame where there are no threads.
class SlicedJobs final : public Jobs {
public:
    void add(std::weak_ptr<Job> job) override { waiting_.push_back(std::move(job)); }

    /// Does the next job. Returns false if there was none.
    bool runOne() {
        std::shared_ptr<Job> job;
        for (; !job && !waiting_.empty(); waiting_.pop_front()) {
            job = waiting_.front().lock();
        }
        if (job) {
            job->finish();
        }
        return job != nullptr;
    }

private:
    std::deque<std::weak_ptr<Job>> waiting_;
};

/// Returns jobs that are done on one thread of their own. Destroying them waits for the job that is under way.
[[nodiscard]] std::shared_ptr<Jobs> makeThreadedJobs();

} // namespace diorama
