#include "render/transition_painter.h"

#include "render/floats.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr std::string_view transitionVertexShader = R"(
layout(location = 0) in vec4 aState;
layout(location = 1) in vec4 aCloth;
flat out vec4 vState;
flat out vec3 vCloth;
out vec2 vSpot;

void main() {
    vState = aState;
    vCloth = aCloth.rgb;
    vSpot = (corner() * 2.0 - 1.0) * vec2(uPixels.x / uPixels.y, 1.0);
    gl_Position = vec4(corner() * 2.0 - 1.0, 0.0, 1.0);
}
)";

constexpr std::string_view fragmentHead = R"(
// The iris's centre and its radius when open, and how far the screen has closed.
flat in vec4 vState;
flat in vec3 vCloth;
// From the middle of the screen, in halves of its height.
in vec2 vSpot;

// Whether a pixel is covered, if it is so far within what covers.
float covered(float depth) {
    return clamp(depth * 0.5 * uPixels.y + 1.0, 0.0, 1.0);
}

// From 0 to 1 and back.
float zigzag(float phase) {
    return abs(2.0 * fract(phase) - 1.0);
}

void main() {
    float closed = vState.w;
    float halfWidth = uPixels.x / uPixels.y;
    const vec4 black = vec4(0.0, 0.0, 0.0, 1.0);
)";

/// In the order of `Transition`.
constexpr std::array<std::string_view, 4> fragmentBodies{
    "result = black * closed;",
    R"(
    float open = 1.0 - closed;
    result = black * covered(distance(vSpot, vState.xy) - vState.z * open * (0.3 + 0.7 * open));
)",
    // As if cut with pinking shears.
    R"(
    float edge = vSpot.x - 0.25 * vSpot.y + 0.09 * zigzag(5.0 * vSpot.y);
    result = black * covered((2.0 * closed - 1.0) * (halfWidth + 0.36) - edge);
)",
    // The tops lead, the folds travel with the cloth, and the lights go down as the halves meet.
    R"(
    float drawn = min(closed * 1.25, 1.0);
    float within = abs(vSpot.x) - (1.0 - drawn) * (halfWidth + 0.02) * (1.0 + 0.15 * drawn * (1.0 - vSpot.y) * (1.0 - vSpot.y));
    float fold = smoothstep(0.0, 1.0, zigzag(within * (6.0 - 2.0 * drawn)));
    vec3 cloth = within < 0.035 ? vec3(0.85, 0.62, 0.22) : vCloth * mix(0.53, 1.0, fold);
    result = vec4(cloth * (1.0 - smoothstep(0.7, 1.0, closed)), 1.0) * covered(within);
)"};

} // namespace

void TransitionPainter::draw(const Frame& frame, const Lens& lens) {
    if (frame.blackout <= 0) {
        return;
    }
    const double halfWidth = 1.0 * lens.width / lens.height;
    Vec2 centre;
    if (const Vec3 seen = lens.toEyeFrame(frame.irisCentre.value_or(lens.view.eye)); seen.z > Lens::nearest) {
        const Vec2 screen = lens.toScreen(seen);
        centre = std::max(std::abs(screen.x), std::abs(screen.y)) < 1 ? Vec2{screen.x * halfWidth, screen.y} : centre;
    }
    const double radius = length(Vec2{halfWidth + std::abs(centre.x), 1 + std::abs(centre.y)});

    auto found = programs_.find(frame.transition);
    if (found == programs_.end()) {
        const std::string_view body = fragmentBodies.at(static_cast<std::size_t>(frame.transition));
        found = programs_
                    .try_emplace(frame.transition, transitionVertexShader, fmt::format("{}{}}}", fragmentHead, body),
                                 faults_)
                    .first;
    }
    found->second.use();
    gl::setMode({});
    const std::array values{gl::pack(centre.x, centre.y, radius, ramp(frame.blackout, 0, Frame::shutFrom)),
                            gl::premultiplied(frame.curtain)};
    quads_.draw(values, values.size());
}

} // namespace diorama
