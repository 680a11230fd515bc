#include "base/web/spare_time.h"

namespace diorama {

const std::shared_ptr<SlicedJobs>& jobsForSpareTime() {
    static const auto jobs = std::make_shared<SlicedJobs>();
    return jobs;
}

std::shared_ptr<Jobs> makeThreadedJobs() {
    return jobsForSpareTime();
}

} // namespace diorama
