#include "render/scenery/sky_painter.h"

namespace diorama {
namespace {

constexpr std::string_view vertexShader = R"(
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

constexpr std::string_view imageShader = R"(
// Repeats in a full turn, across and upwards.
flat in vec4 vFirst;
in vec3 vRay;

void main() {
    vec2 turns = vec2(atan(vRay.x, -vRay.z), -atan(vRay.y, length(vRay.xz))) / radians(360.0);
    vec2 uv = turns * vFirst.xy + 0.5;
    result = vec4(textureLod(uTexture0, vec2(fract(uv.x), uv.y), 0.0).rgb * uSkyBrightness, 1.0);
}
)";

gl::Float4 repeatsOf(const ImageFile& image) {
    if (image.width == 2 * image.height) {
        return {1, 2};
    }
    return gl::pack(Vec2{std::max(std::round(4.0 * image.height / std::max(image.width, 1)), 1.0), 4});
}

} // namespace

void SkyPainter::draw(const Sky& sky) {
    std::optional<gl::Program>& program = sky.image ? image_ : gradient_;
    if (!program) {
        program.emplace(vertexShader, sky.image ? imageShader : gradientShader, faults_);
    }
    program->use();
    gl::setMode({.depthTest = GL_LEQUAL, .blends = false});
    std::array values{gl::premultiplied(sky.horizon), gl::premultiplied(sky.zenith)};
    if (sky.image) {
        gl::bindTexture(0, textures_.whole(sky.image, false).texture.id());
        values[0] = repeatsOf(*sky.image);
    }
    quads_.draw(values, values.size());
}

} // namespace diorama
