#include "base/jobs.h"

#include <gtest/gtest.h>

#include <semaphore>

namespace diorama {
namespace {

TEST(Jobs, SlicedOnesRunInOrderOnceEachAndOnlyIfStillWanted) {
    std::string done;
    SlicedJobs jobs;
    std::vector<std::shared_ptr<Job>> held;
    for (const char letter : {'a', 'b', 'c', 'd'}) {
        jobs.add(held.emplace_back(std::make_shared<Job>([&done, letter] { done += letter; })));
    }
    held[1].reset();
    held[3]->finish();
    EXPECT_FALSE(held[0]->isDone());
    while (jobs.runOne()) {
    }
    EXPECT_EQ(done, "dac");
}

TEST(Jobs, AThreadedOneRunsUnaskedAndCanBeWaitedFor) {
    std::binary_semaphore hasBegun(0);
    std::binary_semaphore mayEnd(0);
    int runs = 0;
    const auto job = std::make_shared<Job>([&] {
        hasBegun.release();
        mayEnd.acquire();
        ++runs;
    });
    const std::shared_ptr<Jobs> jobs = makeThreadedJobs();
    jobs->add(job);
    hasBegun.acquire();
    EXPECT_FALSE(job->isDone());
    mayEnd.release();
    job->finish();
    EXPECT_EQ(runs, 1);
}

} // namespace
} // namespace diorama
