#include "base/files.h"
#include "render/studio.h"

#include <fontconfig/fontconfig.h>

namespace diorama {
namespace {

using Overlays = Studio;

/// One past the last column that is not black.
int rightmostInk(const Pixels& picture) {
    int end = 0;
    for (std::size_t i = 0; i < picture.data.size(); ++i) {
        end = isNear(picture.data[i], black) ? end : std::max(end, static_cast<int>(i) % picture.width + 1);
    }
    return end;
}

FontFile monospacedFont() {
    FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>("monospace"));
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcResult result = FcResultNoMatch;
    FcPattern* found = FcFontMatch(nullptr, wanted, &result);
    FcChar8* path = nullptr;
    FcPatternGetString(found, FC_FILE, 0, &path);
    FontFile file{"fonts/mono.ttf", readFile(reinterpret_cast<const char*>(path), limits::modelBytes).value()};
    FcPatternDestroy(found);
    FcPatternDestroy(wanted);
    return file;
}

TEST_F(Overlays, ShapesAndImagesAreDrawnInOrderInVirtualUnits) {
    frame.overlay = {
        OverlayBox{{0, 0, 400, 400}, red, 120, {20, green}},
        OverlayImage{
            .rect = {200, 200, 400, 80}, .frame = {png({"gb"})}, .filter = TextureFilter::Nearest, .mirrored = true},
        OverlayTriangle{{{{560, 0}, {560, 400}, {960, 400}}}, white}};
    shoot();
    EXPECT_THAT(picture.at(2, 2), shows(black));
    EXPECT_THAT(picture.at(2, 50), shows(green));
    EXPECT_THAT(picture.at(8, 50), shows(red));
    EXPECT_THAT(picture.at(60, 60), shows(blue));
    EXPECT_THAT(picture.at(120, 60), shows(green));
    EXPECT_THAT(picture.at(145, 60), shows(white));
    EXPECT_THAT(picture.at(220, 20), shows(black));
}

TEST_F(Overlays, TheBlackoutLiesBetweenTheTwoOverlaysAndUnderANotice) {
    frame.overlay = {OverlayBox{{0, 0, 960, 720}, red}};
    frame.topOverlay = {OverlayBox{{0, 360, 960, 360}, green}};
    frame.blackout = 1;
    EXPECT_EQ(count(shoot(), black), width * height / 2);
    EXPECT_EQ(count(picture, green), width * height / 2);
    frame.notice = "short";
    const int underOneLine = count(shoot(), black);
    EXPECT_LT(underOneLine, width * height / 2);
    frame.notice = std::string(300, 'x');
    EXPECT_LT(count(shoot(), black), underOneLine);
}

TEST_F(Overlays, TextIsAsWideAsMeasuredInAnyWindow) {
    shoot();
    for (const TextStyle style : {TextStyle{}, TextStyle{21, true, true}}) {
        const std::string text = "A rather long line, déjà vu, Привет, and some more of it";
        frame.overlay = {OverlayText{{0, 100}, text, style, white}};
        for (const int pixelsHigh : {333, 720, 1100}) {
            const Pixels shown = renderer.screenshot(frame, pixelsHigh * 3 / 2, pixelsHigh).value();
            const double expected = renderer.fonts().measure(text, style) * pixelsHigh / overlayHeight;
            EXPECT_NEAR(rightmostInk(shown), expected, 0.01 * expected + 2);
        }
    }
}

TEST_F(Overlays, OddTextIsHarmless) {
    for (const std::string& text : {std::string("\xff\xc3\0\x80", 4), std::string("\u200d"), std::string("\U0010FFFD"),
                                    std::string("\u0301"), std::string(100'000, 'W')}) {
        frame.overlay = {OverlayText{{0, 0}, text, {}, white}, OverlayText{{0, 0}, "x", {.size = 1e9}, black},
                         OverlayBox{{0, 0, 40, 40}, green}};
        EXPECT_THAT(shoot().at(5, 5), shows(green));
    }
    EXPECT_EQ(renderer.takeFaults().text(), "");
}

TEST_F(Overlays, AGamesOwnFontComesFirst) {
    frame.overlay = {OverlayText{{0, 0}, "iiiiiiii", {.size = 80}, white}};
    const int before = rightmostInk(shoot());
    Diagnostics faults;
    renderer.setFonts(Fonts({monospacedFont()}, faults));
    EXPECT_EQ(faults.text(), "");
    EXPECT_NEAR(renderer.fonts().measure("iiiiiiii", {}), renderer.fonts().measure("nnnnnnnn", {}), 1);
    EXPECT_GT(rightmostInk(shoot()), before * 1.5);
}

TEST(Fonts, AFileThatIsNoFontIsReportedAndTheInstalledOnesServe) {
    Diagnostics faults;
    Fonts fonts({{"fonts/broken.ttf", "not a font"}, {"fonts/empty.ttf", ""}}, faults);
    EXPECT_EQ(faults.errorCount(), 2U);
    EXPECT_THAT(faults.text(), testing::StartsWith("fonts/broken.ttf: error: "));
    EXPECT_GT(fonts.measure("WWW", {}), 2 * fonts.measure("iii", {}));
}

} // namespace
} // namespace diorama
