#include "render/images/pixel_job.h"

namespace diorama {

const PixelJob::Result& PixelJob::result() {
    const std::scoped_lock lock(working_);
    if (!isDone_) {
        result_ = work_();
        work_ = nullptr;
        isDone_ = true;
    }
    return result_;
}

void PixelWorker::post(std::weak_ptr<PixelJob> job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    posted_.notify_one();
}

std::shared_ptr<PixelJob> PixelWorker::waitForJob(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!posted_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        return nullptr;
    }
    std::shared_ptr<PixelJob> job = jobs_.front().lock();
    jobs_.pop_front();
    return job;
}

void PixelWorker::work(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        try {
            if (const std::shared_ptr<PixelJob> job = waitForJob(stop)) {
                job->result();
            }
        } catch (const std::bad_alloc&) {
            // The thread that needs the picture will try again, and can report it.
            continue;
        }
    }
}

} // namespace diorama
