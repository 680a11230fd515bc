#pragma once

#include "base/diagnostics.h"
#include "base/jobs.h"
#include "platform/pixels.h"
#include "render/overlay.h"

#include <exception>

namespace diorama {

/// Makes a picture in memory, once, on whichever thread gets to it first.
class PixelJob : public Job {
public:
    struct Result {
        /// The picture, and then any mipmaps.
        std::vector<Pixels> levels;
        /// What it covers, in the terms of whoever asked for it.
        Rect area;
        Diagnostics faults;
        bool isSeeThrough = false;
    };

    explicit PixelJob(std::function<Result()> work)
        : Job([this, work = std::move(work)]() mutable {
              try {
                  result_ = std::exchange(work, nullptr)();
              } catch (const std::bad_alloc&) {
                  // The thread that needs the picture is the one that can report it.
                  failure_ = std::current_exception();
              }
          }) {}

    /// Does the work, or waits for the thread that is doing it.
    const Result& result() {
        finish();
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        return result_;
    }

private:
    Result result_;
    std::exception_ptr failure_;
};

} // namespace diorama
