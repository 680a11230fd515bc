#include "render/overlay_painter.h"

#include "render/images/raster.h"

namespace diorama {
namespace {

// Rectangles are in pixels from the top left: a corner and a size.
constexpr std::string_view shapeVertexShader = R"(
layout(location = 0) in vec4 aRect;
layout(location = 1) in vec4 aFill;
layout(location = 2) in vec4 aBorder;
// The border's width and the corners' radius, which is negative for a triangle; then a triangle's three corners.
layout(location = 3) in vec4 aShape;
layout(location = 4) in vec4 aMore;
flat out vec4 vFill;
flat out vec4 vBorder;
flat out vec4 vBox;
out vec2 vFromCentre;
out vec3 vOutsideEdges;

float outside(vec2 pixel, vec2 from, vec2 to, vec2 opposite) {
    vec2 normal = normalize(vec2(to.y - from.y, from.x - to.x));
    return dot(pixel - from, normal) * sign(dot(from - opposite, normal));
}

void main() {
    vec2 pixel = aRect.xy + aRect.zw * corner();
    vFill = aFill;
    vBorder = aBorder;
    vBox = vec4(0.5 * aRect.zw, aShape.xy);
    vFromCentre = aRect.zw * (corner() - 0.5);
    vOutsideEdges = aShape.y >= 0.0 ? vec3(0.0)
                                    : vec3(outside(pixel, aShape.zw, aMore.xy, aMore.zw),
                                           outside(pixel, aMore.xy, aMore.zw, aShape.zw),
                                           outside(pixel, aMore.zw, aShape.zw, aMore.xy));
    gl_Position = vec4((pixel / uPixels - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
)";

constexpr std::string_view shapeFragmentShader = R"(
flat in vec4 vFill;
flat in vec4 vBorder;
// Half the size, the border's width and the corners' radius.
flat in vec4 vBox;
in vec2 vFromCentre;
in vec3 vOutsideEdges;

void main() {
    vec2 past = abs(vFromCentre) - vBox.xy + vBox.w;
    float outside = vBox.w >= 0.0 ? length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - vBox.w
                                  : max(vOutsideEdges.x, max(vOutsideEdges.y, vOutsideEdges.z));
    float covered = clamp(0.5 - outside, 0.0, 1.0);
    float filled = clamp(0.5 - outside - vBox.z, 0.0, 1.0);
    result = vFill * filled + vBorder * (covered - filled);
}
)";
constexpr std::size_t valuesPerShape = 5;

constexpr std::string_view pictureVertexShader = R"(
layout(location = 0) in vec4 aRect;
layout(location = 1) in vec4 aTint;
flat out vec4 vTint;
out vec2 vUv;

void main() {
    vTint = aTint;
    vUv = corner();
    gl_Position = vec4(((aRect.xy + aRect.zw * vUv) / uPixels - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
)";

constexpr std::string_view pictureFragmentShader = R"(
flat in vec4 vTint;
in vec2 vUv;

void main() {
    result = texture(uTexture0, vUv, -0.6) * vTint;
}
)";

gl::Float4 packed(const Rect& rect) {
    return gl::pack(rect.x, rect.y, rect.width, rect.height);
}

} // namespace

OverlayPainter::OverlayPainter(Textures& textures, Diagnostics& faults)
    : textures_(textures), shapeProgram_(shapeVertexShader, shapeFragmentShader, faults),
      pictureProgram_(pictureVertexShader, pictureFragmentShader, faults) {}

void OverlayPainter::setFonts(Fonts fonts) {
    fonts_ = std::move(fonts);
    lines_ = Lines(mostLineBytes);
}

void OverlayPainter::draw(const Overlay& overlay, int pixelsHigh) {
    scale_ = pixelsHigh / overlayHeight;
    gl::setMode({});
    for (const OverlayItem& item : overlay) {
        std::visit([this](const auto& held) { this->draw(held); }, item);
    }
    drawWaitingShapes();
}

void OverlayPainter::draw(const OverlayBox& box) {
    const Rect rect = snapped(box.rect);
    if (rect.width <= 0 || rect.height <= 0) {
        return;
    }
    const double radius = std::clamp(box.cornerRadius * scale_, 0.0, std::min(rect.width, rect.height) / 2);
    const double border = box.border.width > 0 ? std::max(std::round(box.border.width * scale_), 1.0) : 0;
    waitingShapes_.insert(waitingShapes_.end(), {packed(rect),
                                                 gl::premultiplied(box.fill),
                                                 gl::premultiplied(box.border.color),
                                                 gl::pack(Vec2{border, radius}),
                                                 {}});
}

void OverlayPainter::draw(const OverlayTriangle& triangle) {
    std::array<Vec3, 3> corners;
    Bounds bounds;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] = Vec3{triangle.corners[i].x, triangle.corners[i].y, 0} * scale_;
        bounds = bounds.with(corners[i]);
    }
    if (length(cross(corners[1] - corners[0], corners[2] - corners[0])) < 0.01) {
        return;
    }
    bounds = bounds.grown(1);
    waitingShapes_.insert(waitingShapes_.end(),
                          {packed({bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y}),
                           gl::premultiplied(triangle.fill), gl::premultiplied(triangle.border.color),
                           gl::pack(triangle.border.width * scale_, -1, corners[0].x, corners[0].y),
                           gl::pack(corners[1].x, corners[1].y, corners[2].x, corners[2].y)});
}

void OverlayPainter::draw(const OverlayImage& image) {
    Rect rect = snapped(image.rect);
    SpriteFrame frame = image.frame;
    if (!frame.image || rect.width <= 0 || rect.height <= 0) {
        return;
    }
    if (frame.width == 0) {
        frame = {.image = frame.image, .width = frame.image->width, .height = frame.image->height};
    }
    const double across = rect.width / frame.width;
    const double down = rect.height / frame.height;
    const double magnification = image.isSlice ? std::min(across, down) : std::max(across, down);
    const Picture& picture =
        textures_.cut(frame, {.magnification = magnification, .filter = image.filter, .margin = false});
    if (image.mirrored) {
        rect = {rect.x + rect.width, rect.y, -rect.width, rect.height};
    }
    drawPicture(picture, rect, image.tint);
}

void OverlayPainter::draw(const OverlayText& text) {
    constexpr double largestEm = 1024;
    constexpr int widestLine = 8192;
    const TextStyle style{std::min(text.style.size * scale_, largestEm), text.style.bold, text.style.italic};
    if (!(style.size >= 1)) {
        return;
    }
    const std::vector<Glyph>& glyphs = text.glyphs.empty() ? fonts_.layOutLine(text.text, style).glyphs : text.glyphs;
    const Picture& line = lines_.get({glyphs, style.size, style.bold, style.italic}, [&] {
        TextImage image = fonts_.draw(glyphs, style, std::min(widestLine, gl::integer(GL_MAX_TEXTURE_SIZE)));
        premultiply(image.pixels);
        const Rect area{1.0 * image.left, -1.0 * image.top, 1.0 * image.pixels.width, 1.0 * image.pixels.height};
        Picture picture({&image.pixels, 1}, TextureFilter::Nearest, area);
        picture.fill(0, image.pixels, 0, image.pixels.height);
        return picture;
    });
    // The same for every font, so that mixed scripts share a baseline; capitals sit in the middle of the line.
    const double baseline = text.position.y * scale_ + 0.95 * style.size;
    drawPicture(line,
                {std::round(text.position.x * scale_) + line.area.x, std::round(baseline) + line.area.y,
                 line.area.width, line.area.height},
                text.color);
}

void OverlayPainter::drawPicture(const Picture& picture, const Rect& pixels, Color tint) {
    drawWaitingShapes();
    pictureProgram_.use();
    gl::bindTexture(0, picture.texture.id());
    const std::array values{packed(pixels), gl::premultiplied(tint)};
    pictureQuads_.draw(values, values.size());
}

void OverlayPainter::drawWaitingShapes() {
    if (!waitingShapes_.empty()) {
        shapeProgram_.use();
        shapeQuads_.draw(waitingShapes_, valuesPerShape);
        waitingShapes_.clear();
    }
}

/// In whole pixels, so that straight edges are sharp and neighbours meet without a seam.
Rect OverlayPainter::snapped(const Rect& rect) const {
    const double left = std::round(rect.x * scale_);
    const double top = std::round(rect.y * scale_);
    return {left, top, std::round((rect.x + rect.width) * scale_) - left,
            std::round((rect.y + rect.height) * scale_) - top};
}

} // namespace diorama
