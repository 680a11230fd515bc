#include "render/paper/shadow_painter.h"

namespace diorama {
namespace {

constexpr std::string_view shadowVertexShader = R"(
layout(location = 0) in vec4 aScreenCorners;
layout(location = 1) in vec4 aCentreAndRadius;
layout(location = 2) in vec4 aReachAndDarkness;
flat out vec4 vCentreAndRadius;
flat out vec2 vReachAndDarkness;

void main() {
    vCentreAndRadius = aCentreAndRadius;
    vReachAndDarkness = aReachAndDarkness.xy;
    gl_Position = vec4(mix(aScreenCorners.xy, aScreenCorners.zw, corner()), 0.0, 1.0);
}
)";

constexpr std::string_view shadowFragmentShader = R"(
flat in vec4 vCentreAndRadius;
flat in vec2 vReachAndDarkness;

void main() {
    float depth = texelFetch(uTexture1, ivec2(gl_FragCoord.xy), 0).r;
    vec3 ground = rayThrough(gl_FragCoord.xy / uPixels * 2.0 - 1.0) * metresAhead(depth);
    vec3 fromCentre = ground - vCentreAndRadius.xyz;
    float disc = 1.0 - smoothstep(0.55, 1.0, length(fromCentre.xz) / vCentreAndRadius.w);
    float column = 1.0 - smoothstep(0.75, 1.0, abs(fromCentre.y) / vReachAndDarkness.x);
    // Walls take none, or it would streak down the side of a ledge.
    vec3 normal = cross(dFdx(ground), dFdy(ground));
    float level = smoothstep(0.1, 0.4, normal.y / max(length(normal), 1e-20));
    result = vec4(fogged(vec3(0.04, 0.03, 0.1) * uSkyBrightness, ground), 1.0) * (disc * column * level * vReachAndDarkness.y);
}
)";

/// The least and greatest corners of the part of the screen that shows the box.
gl::Float4 screenCorners(const Bounds& box, const Lens& lens) {
    Bounds covered;
    for (const double x : {box.min.x, box.max.x}) {
        for (const double y : {box.min.y, box.max.y}) {
            for (const double z : {box.min.z, box.max.z}) {
                const Vec3 seen = lens.toEyeFrame({x, y, z});
                if (seen.z < Lens::nearest) {
                    return {-1, -1, 1, 1};
                }
                const Vec2 screen = lens.toScreen(seen);
                covered = covered.with(Vec3{screen.x, screen.y, 0});
            }
        }
    }
    return gl::pack(covered.min.x, covered.min.y, covered.max.x, covered.max.y);
}

} // namespace

ShadowPainter::ShadowPainter(Diagnostics& faults) : program_(shadowVertexShader, shadowFragmentShader, faults) {}

int ShadowPainter::draw(std::span<const Cutout> cutouts, const Lens& lens, GLuint sceneryDepth) {
    std::vector<gl::Float4> values;
    for (const Cutout& cutout : cutouts) {
        if (!cutout.groundHeight) {
            continue;
        }
        // It never quite goes: a player aims a long fall by it.
        const double nearness = 1 / (1 + std::max(cutout.feet.y - *cutout.groundHeight, 0.0) / 2.5);
        const double radius = cutout.radius * mix(0.55, 1.3, nearness);
        // Enough for the steepest walkable slope and the highest step.
        const double reach = std::max(1.2 * radius, 0.55);
        const Vec3 centre{cutout.feet.x, *cutout.groundHeight, cutout.feet.z};
        const Bounds column = Bounds{}.with(centre).grown({radius, reach, radius});
        if (lens.sees(column)) {
            values.insert(values.end(), {screenCorners(column, lens), gl::pack(centre - lens.view.eye, radius),
                                         gl::pack(Vec2{reach, mix(0.16, 0.42, nearness)})});
        }
    }
    if (values.empty()) {
        return 0;
    }
    program_.use();
    gl::setMode({});
    gl::bindTexture(1, sceneryDepth);
    quads_.draw(values, 3);
    return 1;
}

} // namespace diorama
