#include "render/images/raster.h"
#include "render/images/upload.h"
#include "studio.h"

namespace diorama {
namespace {

Pixels noise(int width, int height) {
    Pixels pixels = Pixels::blank(width, height);
    for (std::uint8_t value = 0; Pixel & pixel : pixels.data) {
        pixel = {value += 37, value += 11, value += 5, 255};
    }
    return pixels;
}

Pixels contentsOf(const Picture& picture, int level, const Pixels& like) {
    Pixels pixels = Pixels::blank(like.width, like.height);
    gl::bindTexture(0, picture.texture.id());
    glGetTexImage(GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data.data());
    return pixels;
}

class Loading : public Studio {
protected:
    Loading() {
        Look crate = box({0, 0, 0}, {3, 3, 3}, white, {.unlit = true});
        crate.texture = svg(64, 64, "<rect width='64' height='64' fill='#00ff00'/>");
        scene.scenery = {crate};
        lookAt({0, 1, 0}, 0, 10);
        frame.backdrop = std::make_shared<Backdrop>(scene);
    }
};

TEST_F(Loading, UnderABlackoutANewBackdropTakesSeveralFrames) {
    frame.blackout = 1;
    renderer.draw(frame, width, height);
    EXPECT_TRUE(renderer.isLoading());
    while (renderer.isLoading()) {
        renderer.draw(frame, width, height);
    }
    frame.blackout = 0;
    EXPECT_THAT(reshoot().at(width / 2, height / 2), shows(green));
}

TEST_F(Loading, WhatIsLeftIsDoneAtOnceWhenTheBlackoutLifts) {
    frame.blackout = 1;
    renderer.draw(frame, width, height);
    frame.blackout = 0;
    renderer.draw(frame, width, height);
    EXPECT_FALSE(renderer.isLoading());
    EXPECT_THAT(reshoot().at(width / 2, height / 2), shows(green));
}

TEST_F(Loading, APictureArrivesWholeInSlicesOfAboutTheSizeAskedFor) {
    constexpr std::size_t slice = 1000;
    constexpr std::size_t row = 37 * sizeof(Pixel);
    const std::vector<Pixels> levels = withMipmaps(noise(37, 50), 64);
    const auto job = std::make_shared<PixelJob>([&] { return PixelJob::Result{levels}; });
    Upload upload(job, TextureFilter::Linear);
    Diagnostics faults;
    EXPECT_EQ(upload.sendSlice(slice, faults), 0U);

    job->result();
    int slices = 0;
    for (; !upload.isDone(); ++slices) {
        ASSERT_LE(upload.sendSlice(slice, faults), slice + row);
    }
    EXPECT_GE(slices, 9);
    for (int level = 0; const Pixels& pixels : levels) {
        EXPECT_EQ(contentsOf(upload.finish(faults), level++, pixels), pixels);
    }
}

TEST(Mipmaps, HalveDownToOnePixelAndLeaveOutWhatIsTooLarge) {
    std::vector<std::pair<int, int>> sizes;
    for (const Pixels& level : withMipmaps(noise(37, 10), 20)) {
        sizes.emplace_back(level.width, level.height);
    }
    EXPECT_EQ(sizes, (std::vector<std::pair<int, int>>{{18, 5}, {9, 2}, {4, 1}, {2, 1}, {1, 1}}));
}

TEST(Mipmaps, KeepTheMiddleOfAnOddSideInTheMiddle) {
    Pixels line = Pixels::blank(7, 1);
    line.at(3, 0) = {200, 200, 200, 200};
    line.at(0, 0) = line.at(6, 0) = {90, 90, 90, 90};
    const Pixels half = withMipmaps(line, 64)[1];
    EXPECT_EQ(half.at(1, 0), line.at(3, 0));
    EXPECT_NEAR(half.at(0, 0)[3], half.at(2, 0)[3], 1);
}

} // namespace
} // namespace diorama
