#include "support/scene.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

TEST(Player, WalksAtSixAndAHalfMetresASecondAndFacesWhereItGoes) {
    Scene scene;
    scene.map(meadow).start().play("6 right");
    const double before = scene.position().x;
    scene.play("60 right");
    EXPECT_AT(scene.position(), before + 6.5, 0, 0, 1e-9);
    EXPECT_EQ(scene.world().leader().heading, 90);
}

} // namespace
} // namespace diorama
