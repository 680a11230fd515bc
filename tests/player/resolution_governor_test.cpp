#include "player/resolution_governor.h"

#include <gtest/gtest.h>

#include <cmath>

namespace diorama {
namespace {

/// Plays for a while on a machine whose frames take a fixed time, and a time that goes by the pixels of the world.
double scaleAfterPlay(ResolutionGovernor& governor, double fixed, double atFullSize, double refresh = 1e-6) {
    for (int frame = 0; frame < 600; ++frame) {
        const double seconds = fixed + atFullSize * governor.scale() * governor.scale();
        governor.addFrame(frame % 50 == 49 ? 0.3 : std::ceil(seconds / refresh) * refresh);
    }
    return governor.scale();
}

TEST(ResolutionGovernors, GoNoLowerThanTheyMustAndComeBack) {
    ResolutionGovernor governor;
    EXPECT_EQ(scaleAfterPlay(governor, 0.004, 0.012), 1);
    EXPECT_EQ(scaleAfterPlay(governor, 0.004, 0.02), 0.75);
    EXPECT_EQ(scaleAfterPlay(governor, 0.004, 0.1), 0.5);
    EXPECT_EQ(scaleAfterPlay(governor, 0.002, 0.008), 1);
}

TEST(ResolutionGovernors, StaySharpWhereFewerPixelsDoNotHelp) {
    ResolutionGovernor governor;
    EXPECT_EQ(scaleAfterPlay(governor, 0.002, 0.004, 1.0 / 30), 1);
}

TEST(ResolutionGovernors, TryAStepUpOnAnotherMapThoughVsyncHidesTheSpareTime) {
    ResolutionGovernor governor;
    EXPECT_EQ(scaleAfterPlay(governor, 0.004, 0.02, 1.0 / 60), 0.75);
    EXPECT_EQ(scaleAfterPlay(governor, 0.002, 0.004, 1.0 / 60), 0.75);
    governor.reconsider();
    EXPECT_EQ(scaleAfterPlay(governor, 0.002, 0.004, 1.0 / 60), 1);
}

} // namespace
} // namespace diorama
