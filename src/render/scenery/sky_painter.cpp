#include "render/scenery/sky_painter.h"

#include "base/angles.h"
#include "base/random.h"

namespace diorama {
namespace {

constexpr std::string_view skyVertexShader = R"(
layout(location = 0) in vec4 aFirst;
layout(location = 1) in vec4 aSecond;
flat out vec4 vFirst;
flat out vec4 vSecond;
out vec3 vRay;

void main() {
    vec2 screen = corner() * 2.0 - 1.0;
    vFirst = aFirst;
    vSecond = aSecond;
    vRay = rayThrough(screen);
    gl_Position = vec4(screen, 1.0, 1.0);
}
)";

constexpr std::string_view gradientShader = R"(
// The colours of the horizon and the zenith.
flat in vec4 vFirst;
flat in vec4 vSecond;
in vec3 vRay;

void main() {
    // Most of the change is low down, where a camera that looks at the ground can see it.
    float left = 1.0 - clamp(normalize(vRay).y * 2.0, 0.0, 1.0);
    result = vec4(mix(vSecond.rgb, vFirst.rgb, left * left) * uSkyBrightness, 1.0);
}
)";

// The screen is cut into cells, so that the costly angles are found at their corners and not at every pixel.
constexpr std::string_view cellShader = R"(
layout(location = 0) in vec4 aCorners;
// Repeats in a full turn, across and upwards.
uniform vec4 uRepeats;
out vec2 vUv;

vec2 turnsAt(vec2 screen) {
    vec3 ray = rayThrough(screen);
    return vec2(atan(ray.x, -ray.z), -atan(ray.y, length(ray.xz))) / radians(360.0);
}

void main() {
    vec2 screen = mix(aCorners.xy, aCorners.zw, corner());
    vec2 turns = turnsAt(screen);
    // A cell across the seam stays on one side of it.
    turns.x -= round(turns.x - turnsAt(aCorners.xy).x);
    vUv = turns * uRepeats.xy + 0.5;
    gl_Position = vec4(screen, 1.0, 1.0);
}
)";

constexpr std::string_view imageShader = R"(
in vec2 vUv;

void main() {
    result = vec4(textureLod(uTexture0, vec2(fract(vUv.x), vUv.y), 0.0).rgb * uSkyBrightness, 1.0);
}
)";

constexpr std::string_view starCornerShader = R"(
// Its direction, and its radius as a share of the screen's height.
layout(location = 0) in vec4 aStar;
out vec2 vSpot;
flat out float vBrightness;

void main() {
    vSpot = corner() * 2.0 - 1.0;
    vBrightness = smoothstep(0.0, 0.12, aStar.y) * uSkyBrightness;
    vec4 centre = toClip(aStar.xyz);
    gl_Position = vec4(centre.xy + vSpot * (2.0 * aStar.w * centre.w * uPixels.y) / uPixels, centre.ww);
}
)";

constexpr std::string_view starShader = R"(
in vec2 vSpot;
flat in float vBrightness;

void main() {
    // Four points, with hollow sides.
    vec2 roots = sqrt(abs(vSpot) + 0.01);
    result = vec4(1.0, 0.96, 0.82, 1.0) * (clamp(2.4 * (1.15 - roots.x - roots.y), 0.0, 1.0) * vBrightness);
}
)";

gl::Float4 repeatsOf(const ImageFile& image) {
    if (image.width == 2 * image.height) {
        return {1, 2};
    }
    return gl::pack(Vec2{std::max(std::round(4.0 * image.height / std::max(image.width, 1)), 1.0), 4});
}

} // namespace

int SkyPainter::draw(const Atmosphere& atmosphere, double seconds) {
    const Sky& sky = atmosphere.sky;
    gl::setMode({.depthTest = GL_LEQUAL, .blends = false});
    if (sky.image) {
        drawImage(sky.image);
    } else {
        (gradient_ ? *gradient_ : gradient_.emplace(skyVertexShader, gradientShader, faults_)).use();
        quads_.draw(std::array{gl::premultiplied(sky.horizon), gl::premultiplied(sky.zenith)}, 2);
    }
    if (atmosphere.stars) {
        drawStars(seconds);
    }
    return atmosphere.stars ? 2 : 1;
}

void SkyPainter::drawImage(const ImageRef& image) {
    constexpr int cellsAcross = 16;
    (image_ ? *image_ : image_.emplace(cellShader, imageShader, faults_)).use();
    image_->set("uRepeats", repeatsOf(*image));
    gl::bindTexture(0, textures_.whole(image, false).texture.id());
    const auto edge = [](int cell) { return 2.0 * cell / cellsAcross - 1; };
    std::vector<gl::Float4> cells;
    for (int row = 0; row < cellsAcross; ++row) {
        for (int column = 0; column < cellsAcross; ++column) {
            cells.push_back(gl::pack(edge(column), edge(row), edge(column + 1), edge(row + 1)));
        }
    }
    cells_.draw(cells, 1);
}

void SkyPainter::drawStars(double seconds) {
    constexpr int count = 700;
    Random random{count};
    std::vector<gl::Float4> stars;
    for (int i = 0; i < count; ++i) {
        // More of them low down, where a camera that looks at the ground can see them.
        const double height = std::pow(random.unit(), 1.4);
        const Vec3 direction = directionOf(random.between(0, 360)) * std::sqrt(1 - height * height) + up * height;
        const double size = mix(0.003, 0.011, std::pow(random.unit(), 5));
        const double twinkle = 1 + 0.25 * sinCos(137.5 * i + seconds * random.between(60, 220)).sin;
        stars.push_back(gl::pack(direction, size * twinkle));
    }
    (stars_ ? *stars_ : stars_.emplace(starCornerShader, starShader, faults_)).use();
    gl::setMode({.depthTest = GL_LEQUAL});
    starQuads_.draw(stars, 1);
}

} // namespace diorama
