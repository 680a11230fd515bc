#pragma once

#include "base/jobs.h"

namespace diorama {

/// A page on a static host can have no threads, so all background work waits here for the end of a frame.
[[nodiscard]] const std::shared_ptr<SlicedJobs>& jobsForSpareTime();

} // namespace diorama
