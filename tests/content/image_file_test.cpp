#include "content/blank_png.h"
#include "content/image_file.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

/// Progressive, 300 by 200, after a thumbnail that has a size and an end of its own.
std::string jpeg() {
    return "\xFF\xD8"
           "\xFF\xE1\x00\x0F\xFF\xD8\xFF\xC0\x00\x07\x08\x00\x01\x00\x01\xFF\xD9"
           "\xFF\xFF\xC2\x00\x0B\x08\x00\xC8\x01\x2C\x01\x01\x11\x00"
           "\xFF\xC4\x00\x07tree."
           "\xFF\xDA\x00\x02pixels\xFF\xD9"s;
}

std::string refusal(const std::string& bytes) {
    const auto image = identifyImage("art/a.png", bytes);
    return image ? "accepted" : image.error();
}

TEST(ImageFile, FormatAndSizeComeFromTheBytesNotTheName) {
    const ImageRef png = identifyImage("a.jpg", blankPng(16'384, 3)).value();
    EXPECT_EQ(std::tuple(png->format, png->width, png->height), std::tuple(ImageFormat::Png, 16'384, 3));
    EXPECT_EQ(png->bytes, blankPng(16'384, 3));
    const ImageRef photo = identifyImage("a.png", jpeg()).value();
    EXPECT_EQ(std::tuple(photo->format, photo->width, photo->height), std::tuple(ImageFormat::Jpeg, 300, 200));
}

TEST(ImageFile, AFileCutShortAnywhereIsRefused) {
    for (const std::string& whole : {blankPng(4, 4), jpeg()}) {
        for (std::size_t size = 0; size < whole.size(); ++size) {
            EXPECT_THAT(refusal(whole.substr(0, size)), HasSubstr(size < 8 ? "art/a.png" : "cut short")) << size;
        }
    }
}

TEST(ImageFile, SvgIsMeasuredAsEditorsWriteIt) {
    const std::vector<std::tuple<std::string, int, int>> cases{
        {R"(<svg width="30" height="20.4"/>)", 30, 20},
        {"<svg\r\n stroke-width='9' height = ' 1in ' width='25.4mm'>", 96, 96},
        {R"(<svg width="72pt" height="1e1px" viewBox="0 0 1 1">)", 96, 10},
        {R"(<svg width="100%" height="100%" viewBox="-5,-5, 64 32">)", 64, 32},
        {R"(<svg width="128" viewBox="0 0 64 32"><rect height="1"/>)", 128, 64},
        {R"(<svg id="a > b" height="8" viewBox="0 0 64 32">)", 16, 8},
        {"\xEF\xBB\xBF<?xml version='1.0'?>\n<!-- caf\xE9 <svg width='1' height='1'> -->\n<svg viewBox='0 0 5 6'>", 5,
         6},
        {R"(<!DOCTYPE svg PUBLIC "a" "b" [ <!ENTITY ns "c"> ]><svg viewBox="0 0 5 6">)", 5, 6},
    };
    for (const auto& [text, width, height] : cases) {
        const auto image = identifyImage("a.svg", text);
        ASSERT_TRUE(image) << text << image.error();
        EXPECT_EQ(std::tuple((*image)->format, (*image)->width, (*image)->height),
                  std::tuple(ImageFormat::Svg, width, height))
            << text;
    }
}

TEST(ImageFile, SvgInUtf16BecomesUtf8) {
    const std::string text = "<svg viewBox='0 0 5 6'/>";
    std::string wide = "\xFF\xFE";
    for (const char letter : "<?xml version='1.0' encoding='UTF-16'?>" + text) {
        wide += {letter, '\0'};
    }
    EXPECT_EQ(identifyImage("a.svg", wide).value()->bytes, text);
}

TEST(ImageFile, RefusalsGiveTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {"GIF89a", "not a PNG, JPEG or SVG"},
        {"<html><svg width='1' height='1'/>", "not a PNG, JPEG or SVG"},
        {"<svg><rect width='1' height='1'/>", "has no size"},
        {"<svg width='-1' height='1'>", "no width"},
        {"<svg width='1e300' height='1'>", "the limit is 16384"},
        {"\xFF\xD8\xFF\xC0\x00\x0B\x08\xEA\x60\xEA\x60\x01\x01\x11\x00"s, "60000 by 60000 pixels; the limit is 16384"},
        {blankPng(0, 4), "damaged"},
        {blankPng(4, 16'385), "4 by 16385 pixels; the limit is 16384"},
        {blankPng(4'000'000'000, 1).substr(0, 33), "the limit is 16384"},
    };
    for (const auto& [bytes, cause] : cases) {
        EXPECT_THAT(refusal(bytes), HasSubstr(cause));
    }
}

} // namespace
} // namespace diorama
