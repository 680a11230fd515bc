#include "render/paper/puff_painter.h"

#include "base/angles.h"

namespace diorama {
namespace {

constexpr std::string_view vertexShader = R"(
layout(location = 0) in vec4 aCentreAndRadius;
out vec2 vSpot;
out vec3 vOffset;

void main() {
    vSpot = corner() * 2.0 - 1.0;
    vOffset = aCentreAndRadius.xyz + (uRight.xyz * vSpot.x + uAbove.xyz * vSpot.y) * aCentreAndRadius.w;
    // Slid towards the eye, where it looks the same but clears the ground and whoever it covers.
    gl_Position = toClip(vOffset * max(1.0 - 1.0 / length(aCentreAndRadius.xyz), 0.5));
}
)";

constexpr std::string_view fragmentShader = R"(
in vec2 vSpot;
in vec3 vOffset;

void main() {
    float reach = length(vSpot);
    float pixel = fwidth(reach);
    float shade = smoothstep(-pixel, pixel, length(vSpot - vec2(-0.15, 0.2)) - 1.0);
    vec3 color = mix(vec3(1.0, 0.99, 0.96), vec3(0.84, 0.83, 0.88), shade) * paperLight();
    result = vec4(fogged(color, vOffset), 1.0) * clamp((1.0 - reach) / pixel, 0.0, 1.0);
}
)";

constexpr int discsInRing = 8;

void addDiscs(const Puff& puff, const Lens& lens, std::vector<gl::Float4>& discs) {
    const double age = std::clamp(puff.age, 0.0, 1.0);
    const double burst = 1 - std::pow(1 - age, 3);
    const double size = std::min(0.5 + 4 * age, 1.0) * (1 - age * age);
    const Vec3 centre = puff.position - lens.view.eye + up * (0.6 + 0.4 * age);
    for (int i = 0; i < discsInRing; ++i) {
        const SinCos angle = sinCos(360.0 * i / discsInRing + 25 * age + 10);
        const bool large = i % 2 == 0;
        const Vec3 outwards = (lens.right * angle.cos + lens.above * angle.sin) * mix(0.2, large ? 0.62 : 0.75, burst);
        discs.push_back(gl::pack(centre + outwards, size * (large ? 0.36 : 0.25)));
    }
    discs.push_back(gl::pack(centre, 0.55 * size * (1 - age)));
}

} // namespace

PuffPainter::PuffPainter(Diagnostics& faults) : program_(vertexShader, fragmentShader, faults) {}

int PuffPainter::draw(std::span<const Puff> puffs, const Lens& lens) {
    if (puffs.empty()) {
        return 0;
    }
    std::vector<gl::Float4> discs;
    for (const Puff& puff : puffs) {
        addDiscs(puff, lens, discs);
    }
    program_.use();
    gl::setMode({.depthTest = GL_LEQUAL});
    quads_.draw(discs, 1);
    return 1;
}

} // namespace diorama
