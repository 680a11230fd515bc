#include "render/paper/particle_painter.h"

#include "base/angles.h"

namespace diorama {
namespace {

constexpr std::string_view particleVertexShader = R"(
layout(location = 0) in vec4 aCentreAndRadius;
layout(location = 1) in vec4 aTurnAndShape;
layout(location = 2) in vec4 aColor;
// How far it is slid towards the eye, and whether it glows.
layout(location = 3) in vec4 aSlideAndGlow;
flat out vec4 vColor;
flat out int vShape;
flat out float vGlow;
out vec2 vSpot;

void main() {
    vec3 lit = fogged(aColor.rgb * paperLight(1.0, vec3(0.0)), aCentreAndRadius.xyz);
    vColor = vec4(mix(lit, aColor.rgb, aSlideAndGlow.y), aColor.a);
    vGlow = aSlideAndGlow.y;
    vShape = int(aTurnAndShape.z);
    vSpot = corner() * 2.0 - 1.0;
    vec2 turned = mat2(aTurnAndShape.x, -aTurnAndShape.y, aTurnAndShape.y, aTurnAndShape.x) * (vSpot * vec2(aTurnAndShape.w, 1.0));
    vec3 offset = aCentreAndRadius.xyz + (uRight.xyz * turned.x + uAbove.xyz * turned.y) * aCentreAndRadius.w;
    // Slid towards the eye, where it looks the same but clears the ground and whoever it covers.
    gl_Position = toClip(offset * max(1.0 - aSlideAndGlow.x / length(aCentreAndRadius.xyz), 0.5));
}
)";

constexpr std::string_view particleFragmentShader = R"(
flat in vec4 vColor;
flat in int vShape;
flat in float vGlow;
in vec2 vSpot;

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
    case 5: return toStroke(vec2(folded.x, spot.y), vec2(0.0, 0.4), vec2(0.7, -0.25)) - 0.28;
    case 6: return max(folded.x, folded.y) - 1.0;
    case 7: return min(distance(vec2(folded.x, spot.y), vec2(0.5, 0.3)) - 0.5, distance(vec2(folded.x, spot.y), vec2(0.33, -0.38)) - 0.36);
    default: return length(vec2(spot.x * (1.0 + max(spot.y + 0.3, 0.0)) * 1.2, spot.y)) - 1.0;
    }
}

void main() {
    hideBehindScenery();
    float edge = toEdge(vSpot);
    float pixel = length(fwidth(vSpot)) * 0.7;
    // A disc is shaded like a ball; the other shapes have a darker rim.
    float shade = smoothstep(-pixel, pixel, vShape == 0 ? length(vSpot - vec2(-0.15, 0.2)) - 1.0 : edge + 0.11);
    vec3 color = vColor.rgb * mix(vec3(1.0), vShape == 0 ? vec3(0.84, 0.84, 0.91) : vec3(0.6, 0.55, 0.62), shade * (1.0 - vGlow));
    result = vec4(color, 1.0) * (vColor.a * clamp(-edge / pixel, 0.0, 1.0));
}
)";

constexpr std::string_view haloShader = R"(
flat in vec4 vColor;
in vec2 vSpot;

void main() {
    hideBehindScenery();
    float left = max(1.0 - length(vSpot), 0.0);
    // It hides a little of what is behind it, so that it keeps its colour over something bright.
    result = vec4(vColor.rgb, 0.35) * (vColor.a * left * left);
}
)";

/// For when the depth test is busy with something else.
constexpr std::string_view hidingShader = R"(
uniform sampler2D uSceneryDepth;

void hideBehindScenery() {
    if (gl_FragCoord.z > texelFetch(uSceneryDepth, ivec2(gl_FragCoord.xy), 0).r) {
        discard;
    }
}
)";

std::string withHiding(bool readsSceneryDepth, std::string_view shader) {
    return std::string(readsSceneryDepth ? hidingShader : "void hideBehindScenery() {}").append(shader);
}

void add(const Particle& particle, const Lens& lens, std::vector<gl::Float4>& values) {
    const SinCos turn = sinCos(particle.angle);
    const Color& color = particle.color;
    const bool isHalo = particle.shape == Particle::Shape::Halo;
    // What glows is often in a lantern or on a wall, and must not show through a house.
    const double slide = isHalo ? 0.45 : particle.glows ? 0.15 : 0.7;
    values.insert(values.end(), {gl::pack(particle.position - lens.view.eye, particle.radius),
                                 gl::pack(turn.cos, turn.sin, static_cast<int>(particle.shape), particle.breadth),
                                 {color.r, color.g, color.b, color.a},
                                 gl::pack(Vec2{slide, isHalo || particle.glows ? 1.0 : 0.0})});
}

} // namespace

ParticlePainter::Programs::Programs(bool readsSceneryDepth, Diagnostics& faults)
    : scraps(particleVertexShader, withHiding(readsSceneryDepth, particleFragmentShader), faults),
      halos(particleVertexShader, withHiding(readsSceneryDepth, haloShader), faults) {}

ParticlePainter::ParticlePainter(Diagnostics& faults) : faults_(faults), plain_(false, faults) {}

int ParticlePainter::draw(std::span<const Particle> particles, const Lens& lens) {
    gl::setMode({.depthTest = GL_LEQUAL});
    return drawWith(plain_, particles, lens);
}

int ParticlePainter::drawBehindMarks(std::span<const Particle> particles, const Lens& lens, GLuint sceneryDepth) {
    if (!behindMarks_) {
        behindMarks_.emplace(true, faults_);
    }
    gl::bindTexture(gl::sceneryDepthUnit, sceneryDepth);
    gl::setMode({.depthTest = GL_GREATER, .stencil = gl::Stencil::OnlyMarked});
    return drawWith(*behindMarks_, particles, lens);
}

int ParticlePainter::drawWith(const Programs& programs, std::span<const Particle> particles, const Lens& lens) {
    std::vector<gl::Float4> halos;
    std::vector<gl::Float4> scraps;
    for (const Particle& particle : particles) {
        if (lens.sees(Bounds{}.with(particle.position).grown(1.5 * particle.radius))) {
            add(particle, lens, particle.shape == Particle::Shape::Halo ? halos : scraps);
        }
    }
    int drawCalls = 0;
    for (const auto& [program, values] : {std::pair(&programs.halos, &halos), std::pair(&programs.scraps, &scraps)}) {
        if (!values->empty()) {
            program->use();
            quads_.draw(*values, 4);
            ++drawCalls;
        }
    }
    return drawCalls;
}

} // namespace diorama
