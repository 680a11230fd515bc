#include "dev/transport.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

/// Frames of a tenth of a second, with the present at tick 1000.
std::optional<std::int64_t> run(Transport& transport, int frames) {
    std::optional<std::int64_t> settled;
    for (int frame = 0; frame < frames && !settled; ++frame) {
        settled = transport.update(0.1, 700, 1000);
    }
    return settled;
}

TEST(Transport, TapsGoBackATickEachAndMakeOneRewind) {
    Transport transport;
    for (int tap = 0; tap < 3; ++tap) {
        transport.holdRewind(true);
        transport.holdRewind(false);
        EXPECT_FALSE(run(transport, 2));
    }
    EXPECT_EQ(run(transport, 10), 997);
    EXPECT_TRUE(transport.isPaused());
}

TEST(Transport, HoldingStopsAtTheEarliestTickAndResumingSettlesAtOnce) {
    Transport transport;
    transport.holdRewind(true);
    EXPECT_FALSE(run(transport, 100));
    EXPECT_EQ(transport.lookingAt(), 700);
    transport.setPaused(false);
    EXPECT_EQ(run(transport, 1), 700);
    EXPECT_FALSE(transport.isPaused());
}

TEST(Transport, TheFirstStepOnlyPausesAndAStepWaitsForARewind) {
    Transport transport;
    transport.askForStep();
    EXPECT_FALSE(transport.takeStep());
    transport.lookAt(900);
    transport.askForStep();
    EXPECT_FALSE(transport.takeStep());
    EXPECT_EQ(run(transport, 1), 900);
    EXPECT_TRUE(transport.takeStep());
    EXPECT_FALSE(transport.takeStep());
}

} // namespace
} // namespace diorama
