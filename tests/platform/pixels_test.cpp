#include "platform/pixels.h"
#include "support/temp_folder.h"

#include <gtest/gtest.h>

namespace diorama {
namespace {

TEST(Pixels, ASavedPictureReadsBackTheSame) {
    const TempFolder folder;
    Pixels pixels = Pixels::blank(3, 2);
    pixels.at(2, 0) = {10, 20, 30, 255};
    pixels.at(0, 1) = {200, 100, 50, 128};
    const auto path = folder.path() / "schöne aussicht.png";
    ASSERT_TRUE(savePng(path, pixels));
    EXPECT_EQ(decodePixels(folder.read("schöne aussicht.png")), pixels);
}

TEST(Pixels, SavingWhereNoFileCanBeIsAnError) {
    const TempFolder folder;
    EXPECT_FALSE(savePng(folder.path(), Pixels::blank(1, 1)));
}

} // namespace
} // namespace diorama
