#include "content/svg_file.h"
#include "support/temp_folder.h"
#include "svg/rasterize.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

std::string document(const std::string& shapes) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "xmlns:xi='http://www.w3.org/2001/XInclude' width='10' height='10'>" +
           shapes + "</svg>";
}

Pixel centreOf(const std::string& text) {
    return svg::rasterize(text, 20, 20).value().at(10, 10);
}

constexpr Pixel red{255, 0, 0, 255};

TEST(Svg, IsDrawnAsEditorsMeanIt) {
    const std::string square = "width='10' height='10'";
    const std::vector<std::pair<std::string, Pixel>> cases{
        {"<rect x='4' y='4' width='2' height='2' fill='red' stroke='blue' stroke-width='9' paint-order='stroke'/>",
         red},
        {"<g opacity='0.2'><rect " + square + " style='opacity:1;fill:red'/></g>", {255, 0, 0, 51}},
        {"<linearGradient id='a'><stop stop-color='red'/></linearGradient><linearGradient id='b' xlink:href='#a'/>"
         "<rect " +
             square + " fill='url(#b)'/>",
         red},
        {"<rect " + square + " fill='orange'/>", {255, 165, 0, 255}},
        {"<rect " + square + " fill='rgba(0,0,255,0.2)'/>", {0, 0, 255, 51}},
        {"<path d='M1 5a4 4 0 108 0 4 4 0 00-8 0' fill='red'/>", red},
        {"<!-- a > b <rect " + square + "/> -->", {}},
        {"<defs><rect id='a' " + square + "/></defs><use href='#a' fill='red'/>", red},
        {"<clipPath id='a'><rect width='1' height='1'/></clipPath><rect " + square + " clip-path='url(#a)'/>", {}},
    };
    for (const auto& [shapes, expected] : cases) {
        EXPECT_EQ(centreOf(document(shapes)), expected) << shapes;
    }
}

TEST(Svg, FillsItsPixelsWhateverItsUnits) {
    for (const std::string size : {"width='5mm' height='3mm' viewBox='0 0 5 3'", "viewBox='0 0 5 3'",
                                   "width='100%' height='100%' viewBox='0 0 5 3'", "width='5' height='3'"}) {
        const Pixels pixels =
            svg::rasterize("<svg " + size + "><path d='M0 0H5V3H0' fill='red'/></svg>", 76, 44).value();
        EXPECT_THAT(pixels.data, testing::Each(red)) << size;
    }
}

TEST(Svg, AFaultHasItsLine) {
    EXPECT_THAT(svg::rasterize(document("\n\n<g></path>"), 1, 1).error(), testing::StartsWith("line 3: Opening and"));
    EXPECT_THAT(svg::rasterize(document("\n<g a:b=''/>"), 1, 1).error(), testing::StartsWith("line 2: Namespace"));
}

TEST(Svg, SlipsOutsideTheDrawingAreForgiven) {
    const std::string shapes = document("<!-- caf\xE9 -- au lait ---><rect width='10' height='10' fill='red'/>");
    for (const std::string start :
         {"", "\xEF\xBB\xBF", "\r\n <?xml version='1.0'?>", "\xEF\xBB\xBF\n<?xml version='1.0'?>"}) {
        EXPECT_EQ(centreOf(identifyImage("a.svg", start + shapes).value()->bytes), red) << start;
    }
}

TEST(Svg, OpensNoFileByItself) {
    const TempFolder folder;
    folder.write("red.svg", document("<rect id='a' width='10' height='10' fill='red'/>"));
    folder.write("red.css", "rect { fill: red }");
    const std::string at = "file://" + folder.path().string();
    for (const std::string& text :
         {document("<image width='10' height='10' href='" + at + "/red.svg'/>"),
          document("<use href='" + at + "/red.svg#a'/>"), document("<xi:include href='" + at + "/red.svg'/>"),
          document("<style>@import url(" + at + "/red.css);</style><rect width='10' height='10'/>"),
          "<!DOCTYPE svg [<!ENTITY e SYSTEM '" + at + "/red.svg'>]>" + document("&e;")}) {
        EXPECT_NE(svg::rasterize(text, 1, 1).value_or(Pixels::blank(1, 1)).at(0, 0), red) << text;
    }
}

TEST(Svg, ShowsWhatItLinksToWithinTheGame) {
    const TempFolder folder;
    folder.write("art/red.svg", document("<rect id='a' width='10' height='10' fill='red'/>"));
    ASSERT_TRUE(savePng(folder.path() / "red dot.png", {1, 1, {red}}));
    for (const std::string shapes : {"<image width='10' height='10' xlink:href='../red%20dot.png'/>",
                                     "<image width='10' height='10' href='red.svg'/>", "<use href='red.svg#a'/>"}) {
        std::vector<std::string> warnings;
        const ImageRef whole = withLinksEmbedded(identifyImage("art/a.svg", document(shapes)).value(),
                                                 GameFolder(folder.path()), warnings);
        EXPECT_GT(centreOf(whole->bytes)[0], 250) << shapes;
        EXPECT_THAT(warnings, testing::IsEmpty());
    }
}

} // namespace
} // namespace diorama
