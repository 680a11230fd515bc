#include "render/paper/particle_painter.h"

#include "base/angles.h"

namespace diorama {
namespace {

constexpr std::string_view vertexShader = R"(
layout(location = 0) in vec4 aCentreAndRadius;
layout(location = 1) in vec4 aTurnAndShape;
layout(location = 2) in vec4 aColor;
flat out vec4 vColor;
flat out int vShape;
out vec2 vSpot;
out vec3 vOffset;

void main() {
    vColor = aColor;
    vShape = int(aTurnAndShape.z);
    vSpot = corner() * 2.0 - 1.0;
    vec2 turned = mat2(aTurnAndShape.x, -aTurnAndShape.y, aTurnAndShape.y, aTurnAndShape.x) * vSpot;
    vOffset = aCentreAndRadius.xyz + (uRight.xyz * turned.x + uAbove.xyz * turned.y) * aCentreAndRadius.w;
    // Slid towards the eye, where it looks the same but clears the ground and whoever it covers.
    gl_Position = toClip(vOffset * max(1.0 - 0.7 / length(aCentreAndRadius.xyz), 0.5));
}
)";

constexpr std::string_view fragmentShader = R"(
flat in vec4 vColor;
flat in int vShape;
in vec2 vSpot;
in vec3 vOffset;

float toStroke(vec2 spot, vec2 from, vec2 to) {
    vec2 way = to - from;
    return distance(spot, from + way * clamp(dot(spot - from, way) / dot(way, way), 0.0, 1.0));
}

float toStar(vec2 spot) {
    // Folded until one side of one point is left.
    const vec2 mirror = vec2(0.809017, -0.587785);
    spot.x = abs(spot.x);
    spot -= 2.0 * max(dot(mirror, spot), 0.0) * mirror;
    spot.x = -spot.x;
    spot -= 2.0 * max(dot(mirror, spot), 0.0) * mirror;
    return dot(vec2(abs(spot.x), spot.y - 1.0), vec2(0.88, 0.47));
}

// Negative within the shape. The cases are in the order of Particle::Shape.
float toEdge(vec2 spot) {
    vec2 folded = abs(spot);
    vec2 upper = spot.y < 0.0 ? -spot : spot;
    switch (vShape) {
    case 0: return length(spot) - 1.0;
    case 1: return toStar(spot);
    case 2: return length(folded + vec2(0.85, 0.0)) - 1.3;
    case 3: return dot(folded, vec2(0.88, 0.47)) - 0.47;
    case 4: return min(toStroke(upper, vec2(-0.55, 0.65), vec2(0.55, 0.65)), toStroke(upper, vec2(0.0), vec2(0.55, 0.65))) - 0.26;
    default: return toStroke(vec2(folded.x, spot.y), vec2(0.0, 0.4), vec2(0.7, -0.25)) - 0.28;
    }
}

void main() {
    float edge = toEdge(vSpot);
    float pixel = length(fwidth(vSpot)) * 0.7;
    // A disc is shaded like a ball; the other shapes have a darker rim.
    float shade = smoothstep(-pixel, pixel, vShape == 0 ? length(vSpot - vec2(-0.15, 0.2)) - 1.0 : edge + 0.11);
    vec3 color = vColor.rgb * mix(vec3(1.0), vShape == 0 ? vec3(0.84, 0.84, 0.91) : vec3(0.6, 0.55, 0.62), shade);
    result = vec4(fogged(color * paperLight(), vOffset), 1.0) * (vColor.a * clamp(-edge / pixel, 0.0, 1.0));
}
)";

} // namespace

ParticlePainter::ParticlePainter(Diagnostics& faults) : program_(vertexShader, fragmentShader, faults) {}

int ParticlePainter::draw(std::span<const Particle> particles, const Lens& lens) {
    if (particles.empty()) {
        return 0;
    }
    std::vector<gl::Float4> values;
    values.reserve(3 * particles.size());
    for (const Particle& particle : particles) {
        const SinCos turn = sinCos(particle.angle);
        const Color& color = particle.color;
        values.insert(values.end(), {gl::pack(particle.position - lens.view.eye, particle.radius),
                                     gl::pack(turn.cos, turn.sin, static_cast<int>(particle.shape), 0),
                                     {color.r, color.g, color.b, color.a}});
    }
    program_.use();
    gl::setMode({.depthTest = GL_LEQUAL});
    quads_.draw(values, 3);
    return 1;
}

} // namespace diorama
