#include "render/paper/fan_painter.h"

namespace diorama {
namespace {

constexpr std::string_view fanVertexShader = R"(
// The w of the first is the distance from the centre to the line through the other two.
layout(location = 0) in vec4 aCentre;
layout(location = 1) in vec4 aFirst;
layout(location = 2) in vec4 aSecond;
layout(location = 3) in vec4 aColor;
flat out vec4 vColor;
out float vFromRim;
out vec3 vOffset;

void main() {
    vColor = aColor;
    vFromRim = aCentre.w * (1.0 - corner().y);
    vOffset = mix(aCentre.xyz, mix(aFirst.xyz, aSecond.xyz, corner().x), corner().y);
    // Slid towards the eye, where it looks the same but clears rugs and small bumps.
    gl_Position = toClip(vOffset * max(1.0 - 0.3 / length(vOffset), 0.5));
}
)";

constexpr std::string_view fanFragmentShader = R"(
flat in vec4 vColor;
in float vFromRim;
in vec3 vOffset;

void main() {
    // Its rim is opaque, and so as bright by night as by day.
    float strength = mix(1.0 / max(vColor.a, 0.01), 0.5, smoothstep(0.07, 0.12, vFromRim));
    result = vec4(fogged(vColor.rgb, vOffset), 1.0) * (vColor.a * strength);
}
)";

} // namespace

FanPainter::FanPainter(Diagnostics& faults) : program_(fanVertexShader, fanFragmentShader, faults) {}

int FanPainter::draw(std::span<const Fan> fans, const Lens& lens) {
    std::vector<gl::Float4> values;
    for (const Fan& fan : fans) {
        for (std::size_t i = 0; i < fan.rim.size(); ++i) {
            const Vec3 first = fan.rim[i];
            const Vec3 second = fan.rim[(i + 1) % fan.rim.size()];
            const double depth = length(cross(first - fan.centre, normalized(second - first)));
            values.insert(values.end(), {gl::pack(fan.centre - lens.view.eye, depth),
                                         gl::pack(first - lens.view.eye),
                                         gl::pack(second - lens.view.eye),
                                         {fan.color.r, fan.color.g, fan.color.b, fan.color.a}});
        }
    }
    if (values.empty()) {
        return 0;
    }
    program_.use();
    gl::setMode({.depthTest = GL_LEQUAL});
    quads_.draw(values, 4);
    return 1;
}

} // namespace diorama
