#include "player/pacer.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

TEST(Pacer, GivesSixtyTicksASecondAndSmoothTimeAtAnyRefreshRate) {
    for (const int rate : {24, 59, 60, 75, 144, 240}) {
        Pacer pacer;
        int ticks = 0;
        for (int frame = 1; frame <= 10 * rate; ++frame) {
            pacer.addFrame(1.0 / rate);
            while (pacer.takeTick()) {
                ++ticks;
            }
            ASSERT_NEAR(ticks + pacer.between(), 60.0 * frame / rate, 1e-6) << rate;
        }
    }
}

} // namespace
} // namespace diorama
