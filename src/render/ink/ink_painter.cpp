#include "render/ink/ink_painter.h"

#include "base/shared_while_alive.h"
#include "render/ink/rims.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr std::string_view inkVertexShader = R"(
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aStroke;
// The ends of its line, in pixels and metres ahead.
layout(location = 2) in vec3 aFrom;
layout(location = 3) in vec3 aTo;
uniform sampler2D uTexture1;
out vec3 vStroke;

bool isHiddenAt(float share) {
    vec2 pixel = clamp(mix(aFrom.xy, aTo.xy, share), vec2(0.0), uPixels - 1.0);
    return metresAhead(texelFetch(uTexture1, ivec2(pixel), 0).r) * mix(1.0 / aFrom.z, 1.0 / aTo.z, share) < 0.98;
}

void main() {
    vStroke = aStroke;
    // Most lines are behind something, and software GL would spend far longer finding that out pixel by pixel.
    bool isHidden = distance(aFrom.xy, aTo.xy) < 0.06 * uPixels.y && isHiddenAt(0.05) && isHiddenAt(0.35) && isHiddenAt(0.65) && isHiddenAt(0.95);
    gl_Position = vec4(isHidden ? vec3(0.0) : aPosition, 1.0);
}
)";

constexpr std::string_view inkFragmentShader = R"(
// Pixels from the middle of the line, pixels to where it has faded out, and its opacity.
in vec3 vStroke;
uniform vec4 uInk;

void main() {
    result = uInk * (clamp(vStroke.y - abs(vStroke.x), 0.0, 1.0) * vStroke.z);
}
)";

constexpr std::size_t mostLines = 30'000;
/// Metres from the eye over which lines fade away.
constexpr double clearUpTo = 26;
constexpr double furthestInk = 44;
/// The share of its distance by which a line comes forward, to clear its own faces.
constexpr double lift = 0.006;

} // namespace

/// Turns subjects into corners, for one frame.
class InkPainter::Pen {
public:
    Pen(const Frame& frame, const Lens& lens, std::vector<Corner>& corners)
        : lens_(lens), fog_(frame.shownAtmosphere().fog), seconds_(frame.seconds),
          cornerDepth_(1 / length(Vec3{lens.spread.x, lens.spread.y, 1})), corners_(corners) {}

    void trace(const Subject& subject, double opacity) {
        const double determinant = subject.transform.determinant();
        // What can be seen through would show its far edges too.
        opacity = ramp(opacity, 0.6, 1);
        if (opacity <= 0 || !std::isnormal(determinant) || !lens_.sees(subject.bounds)) {
            return;
        }
        const Vec3 eye = subject.transform.inverse().point(lens_.view.eye);
        const double scale = std::cbrt(std::abs(determinant));
        bent_.clear();
        for (const Edges::Cluster& cluster : subject.edges->clusters) {
            const Bounds bounds =
                subject.bend ? subject.bounds : subject.transform.bounds(cluster.bounds).grown(subject.sway.reach);
            const double distance = length(highest(bounds.min, lowest(lens_.view.eye, bounds.max)) - lens_.view.eye);
            const double girth = cluster.girth * scale * lens_.pixelsPerMetre(distance) * overlayHeight / lens_.height;
            const double silhouette = opacity * ramp(girth, 5, 11);
            if (silhouette > 0 && clarityAt(distance * cornerDepth_) > 0 && lens_.sees(bounds) &&
                corners_.size() < 4 * mostLines) {
                const Strength strength{silhouette, 0.55 * opacity * ramp(girth, 20, 34)};
                subject.bend ? traceBent(subject, cluster, eye, strength) : traceStiff(subject, cluster, eye, strength);
            }
        }
    }

private:
    enum class Line { Silhouette, Rim, Crease };

    /// The opacities of the two kinds of line.
    struct Strength {
        double silhouette = 0;
        double crease = 0;
    };

    [[nodiscard]] double clarityAt(double distance) const {
        const double inFog = fog_ ? ramp(distance, fog_->start, std::max(fog_->end, fog_->start + 0.001)) : 0;
        return std::max(1 - 1.5 * inFog, 0.0) * (1 - ramp(distance, clearUpTo, furthestInk));
    }

    /// `eye` is in the mesh's space.
    void traceStiff(const Subject& subject, const Edges::Cluster& cluster, Vec3 eye, Strength strength) {
        for (const Edges::Edge& edge :
             std::span(subject.edges->edges).subspan(cluster.first, cluster.end - cluster.first)) {
            const Vec3 toEye = eye - widened(edge.from);
            if (const std::optional<Line> line = lineOf(edge, dot(toEye, widened(edge.firstNormal)) > 0,
                                                        dot(toEye, widened(edge.secondNormal)) > 0, strength)) {
                stroke(subject, widened(edge.from), widened(edge.to), strength, *line);
            }
        }
    }

    void traceBent(const Subject& subject, const Edges::Cluster& cluster, Vec3 eye, Strength strength) {
        const Edges& edges = *subject.edges;
        if (bent_.empty()) {
            for (const auto& [bending, vertex] : edges.points) {
                bent_.push_back(subject.bend->positionOf(*bending, vertex));
            }
        }
        for (std::size_t i = cluster.first; i < cluster.end; ++i) {
            const Edges::Hinge& hinge = edges.hinges[i];
            const Vec3 from = bent_[hinge.from];
            const Vec3 aside = cross(eye - from, bent_[hinge.to] - from);
            const auto sees = [&](std::size_t face) {
                return dot(aside, bent_[hinge.corners[face]] - from) * hinge.signs[face] > 0;
            };
            if (const std::optional<Line> line = lineOf(edges.edges[i], sees(0), sees(1), strength)) {
                stroke(subject, from, bent_[hinge.to], strength, *line);
            }
        }
    }

    /// What an edge is to an eye that sees the fronts of some of its two faces.
    static std::optional<Line> lineOf(const Edges::Edge& edge, bool seesFirst, bool seesSecond, Strength strength) {
        if (edge.isOneSided) {
            return seesFirst ? std::optional(Line::Rim) : std::nullopt;
        }
        if (seesFirst != seesSecond) {
            return Line::Silhouette;
        }
        return edge.isSharp && strength.crease > 0 && seesFirst ? std::optional(Line::Crease) : std::nullopt;
    }

    void stroke(const Subject& subject, Vec3 from, Vec3 to, Strength strength, Line line) {
        stroke(seen(subject, from), seen(subject, to), line == Line::Crease ? strength.crease : strength.silhouette,
               line);
    }

    [[nodiscard]] Vec3 seen(const Subject& subject, Vec3 point) const {
        const Vec3 still = subject.transform.point(point);
        return lens_.toEyeFrame(subject.sway.reach > 0 ? still + windAt(still, seconds_) * subject.sway.at(still.y)
                                                       : still);
    }

    /// Cuts a line of the eye frame to what is in front of a plane through the eye, moved ahead by `margin`.
    static bool clip(Vec3& from, Vec3& to, Vec3 inwards, double margin) {
        const double first = dot(from, inwards) - margin;
        const double second = dot(to, inwards) - margin;
        if ((first < 0) != (second < 0)) {
            const Vec3 crossing = mix(from, to, first / (first - second));
            (first < 0 ? from : to) = crossing;
        }
        return first >= 0 || second >= 0;
    }

    void stroke(Vec3 from, Vec3 to, double opacity, Line line) {
        const Vec2 spread = lens_.spread;
        if (!clip(from, to, {0, 0, 1}, 2 * Lens::nearest) || !clip(from, to, {1, 0, spread.x}, 0) ||
            !clip(from, to, {-1, 0, spread.x}, 0) || !clip(from, to, {0, 1, spread.y}, 0) ||
            !clip(from, to, {0, -1, spread.y}, 0)) {
            return;
        }
        const Vec2 half{lens_.width / 2.0, lens_.height / 2.0};
        const Vec2 start = lens_.toScreen(from);
        const Vec2 end = lens_.toScreen(to);
        const Vec2 pixels{(end.x - start.x) * half.x, (end.y - start.y) * half.y};
        const double span = length(pixels);
        // A silhouette is a chain of short lines, but any other that short is a speck.
        opacity *= line == Line::Silhouette ? 1 : ramp(span * overlayHeight / lens_.height, 5, 12);
        if (span < 0.3 || opacity <= 0) {
            return;
        }
        const double weight = line == Line::Crease ? 0.65 : 1;
        const Float3 first = narrowed({(start.x + 1) * half.x, (start.y + 1) * half.y, from.z});
        const Float3 last = narrowed({(end.x + 1) * half.x, (end.y + 1) * half.y, to.z});
        const Vec2 along{pixels.x / span, pixels.y / span};
        const auto addEnd = [&](Vec3 point, Vec2 screen, double outwards) {
            const double width = weight * std::clamp(1 + 12 / point.z, 1.0, 2.6) * lens_.height / overlayHeight;
            const double reach = 0.5 + std::max(width, 1.0) / 2;
            const double overshoot = outwards * width * 0.3;
            const double depth = Lens::farDepth - 2 * Lens::nearest / (point.z * (1 - lift));
            const double strength = opacity * clarityAt(point.z) * std::min(width, 1.0);
            for (const double side : {-reach, reach}) {
                const Vec3 position{screen.x + (along.x * overshoot - along.y * side) / half.x,
                                    screen.y + (along.y * overshoot + along.x * side) / half.y, depth};
                corners_.push_back({narrowed(position), narrowed({side, reach, strength}), first, last});
            }
        };
        addEnd(from, start, -1);
        addEnd(to, end, 1);
    }

    const Lens& lens_;
    std::optional<Fog> fog_;
    double seconds_;
    /// The depth of what is a metre away at a corner of the screen.
    double cornerDepth_;
    std::vector<Corner>& corners_;
    /// The points of the subject being traced, once a cluster of it has needed them.
    std::vector<Vec3> bent_;
};

InkPainter::InkPainter(Diagnostics& faults) : program_(inkVertexShader, inkFragmentShader, faults) {}

std::size_t InkPainter::trace(const Frame& frame, const Lens& lens, bool skinsHaveRims) {
    corners_.clear();
    if (frame.shownAtmosphere().ink.a <= 0) {
        return 0;
    }
    EdgeStock& stock = stocks_.get(frame.backdrop, [&] { return EdgeStock(frame.backdrop.get()); });
    Pen pen(frame, lens, corners_);
    std::vector<Subject> moving;
    for (const PlacedLook& placed : frame.models) {
        if (skinsHaveRims && isPosedSkin(placed)) {
            continue;
        }
        moving.clear();
        stock.addSubjects(placed, 0, moving);
        for (const Subject& subject : moving) {
            pen.trace(subject, placed.tint.a);
        }
    }
    for (const Subject& subject : stock.fixed) {
        if (const GroupState state = frame.stateOf(subject.group); state.visible) {
            pen.trace(subject, state.opacity);
        }
    }
    return corners_.size() / 4;
}

InkPainter::EdgeStock::EdgeStock(const Backdrop* backdrop) {
    for (std::size_t i = 0; backdrop != nullptr && i < backdrop->scenery.size(); ++i) {
        addSubjects({&backdrop->scenery[i]}, backdrop->groupOf(i), fixed);
    }
}

void InkPainter::EdgeStock::addSubjects(const PlacedLook& placed, std::uint32_t group, std::vector<Subject>& subjects) {
    const Look& look = *placed.look;
    if (!look.model || !look.instances || !look.finish.outline || look.tint.a < 1) {
        return;
    }
    for (const MeshInstance& instance : *look.instances) {
        const Mesh& mesh = look.model->meshes[instance.mesh];
        std::optional<Bend> bend = bendOf(*look.model, instance, placed.pose);
        const std::pair key{&mesh, bend.has_value()};
        auto found = known.find(key);
        if (found == known.end()) {
            static SharedWhileAlive<std::pair<const Mesh*, bool>, const Known> ofAllStocks;
            const auto make = [&] {
                return std::make_shared<const Known>(Known{look.model, Edges(mesh, solidity, bend.has_value())});
            };
            found = known.emplace(key, ofAllStocks.get(key, make)).first;
        }
        if (const Edges& edges = found->second->edges; !edges.clusters.empty()) {
            const Transform transform = placed.placementOf(instance);
            const Bounds bounds = transform.bounds(bend ? bend->bounds : mesh.bounds);
            const Sway sway(look.finish.sway, bounds);
            subjects.push_back({&edges, transform, bounds.grown(sway.reach), sway, group, std::move(bend)});
        }
    }
}

int InkPainter::draw(Color ink, GLuint sceneryDepth) {
    const std::size_t lines = corners_.size() / 4;
    if (lines == 0) {
        return 0;
    }
    gl::bindTexture(1, sceneryDepth);
    glBindVertexArray(array_.id());
    if (lines > indexedLines_) {
        indexedLines_ = 2 * lines;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * indexedLines_; first += 4) {
            indices.insert(indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
        }
        gl::fill<std::uint32_t>(indices_, GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    }
    gl::fill<Corner>(vertices_, GL_ARRAY_BUFFER, corners_, GL_STREAM_DRAW);
    for (GLuint i = 0; i < std::tuple_size_v<Corner>; ++i) {
        gl::describeAttribute(i, 3, GL_FLOAT, sizeof(Corner), i * sizeof(Float3));
    }
    program_.use();
    program_.set("uInk", gl::premultiplied(ink));
    gl::setMode({.depthTest = GL_LEQUAL});
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * lines), GL_UNSIGNED_INT, nullptr);
    return 1;
}

} // namespace diorama
