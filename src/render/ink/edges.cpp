#include "render/ink/edges.h"

#include "render/scenery/stock.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace diorama {
namespace {

/// A mesh beyond this is a scan or a terrain, whose edges would cost more than they show.
constexpr std::size_t mostTriangles = 500'000;
constexpr std::size_t clusterEdges = 96;
/// Cosines of the angle between two faces: 65 degrees, and about 1.
constexpr double sharpestSoft = 0.42;
constexpr double flattest = 0.9998;
/// The sine of the slope from which a lone face is a wall or a leaf, and not a patch of ground.
constexpr double levelNormal = 0.8;

bool mayBeInked(const Material& material) {
    return material.alphaMode == AlphaMode::Opaque ||
           (material.alphaMode == AlphaMode::Blend && material.baseColor[3] >= solidAlpha);
}

/// A mesh's solid triangles, joined wherever their corners meet, whatever their normals and materials.
class Skin {
public:
    Skin(const Mesh& mesh, Solidity& solidity) {
        std::vector<std::pair<Float3, std::uint32_t>> all;
        for (const Primitive& primitive : mesh.primitives) {
            if (mayBeInked(primitive.material) && all.size() + primitive.indices.size() <= 3 * mostTriangles) {
                for (std::size_t corner = 0; corner < primitive.indices.size(); ++corner) {
                    all.emplace_back(primitive.vertices[primitive.indices[corner]].position, all.size());
                    isSolid.push_back(solidity.isSolidAlong(primitive, corner));
                }
                doubleSided.resize(all.size(), primitive.material.doubleSided);
            }
        }
        std::ranges::sort(all);
        corners.resize(all.size());
        for (const auto& [point, corner] : all) {
            if (points.empty() || points.back() != point) {
                points.push_back(point);
            }
            corners[corner] = static_cast<std::uint32_t>(points.size() - 1);
        }
        parents_.resize(points.size());
        std::iota(parents_.begin(), parents_.end(), 0);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            parents_[thingOf(corners[i])] = thingOf(corners[i - i % 3]);
        }
    }

    /// The same number for all the points of one connected thing.
    std::uint32_t thingOf(std::uint32_t point) {
        while (parents_[point] != point) {
            point = parents_[point] = parents_[parents_[point]];
        }
        return point;
    }

    /// Across the triangle that a corner belongs to, and as long as twice its area.
    [[nodiscard]] Vec3 across(std::size_t corner) const {
        const auto at = [&](std::size_t i) { return widened(points[corners[corner - corner % 3 + i]]); };
        return cross(at(1) - at(0), at(2) - at(0));
    }

    [[nodiscard]] std::uint32_t after(std::size_t corner) const {
        return corners[corner - corner % 3 + (corner + 1) % 3];
    }

    std::vector<Float3> points;
    /// Indices of points, three to a triangle.
    std::vector<std::uint32_t> corners;
    /// For each corner.
    std::vector<bool> doubleSided;
    /// For each corner, of the side that starts there.
    std::vector<bool> isSolid;

private:
    std::vector<std::uint32_t> parents_;
};

/// The side of a triangle that starts at a corner.
struct Side {
    std::uint32_t thing = 0;
    std::pair<std::uint32_t, std::uint32_t> ends;
    std::uint32_t corner = 0;

    auto operator<=>(const Side&) const = default;
};

/// `sides` are all that run between the same two points.
std::optional<Edges::Edge> edgeOf(const Skin& skin, std::span<const Side> sides) {
    if (std::ranges::none_of(sides, [&](const Side& side) { return skin.isSolid[side.corner]; })) {
        return std::nullopt;
    }
    const std::uint32_t corner = sides.front().corner;
    const Vec3 first = normalized(skin.across(corner));
    Edges::Edge edge{skin.points[sides.front().ends.first], skin.points[sides.front().ends.second], narrowed(first),
                     narrowed(-first)};
    if (sides.size() == 1) {
        edge.isOneSided = !skin.doubleSided[corner];
        return std::abs(first.y) < levelNormal ? std::optional(edge) : std::nullopt;
    }
    const auto normalOf = [&](const Side& side) {
        // Two faces that agree on their outside run opposite ways along the edge.
        const bool agrees = sides.size() > 2 || skin.corners[side.corner] != skin.corners[corner];
        return normalized(skin.across(side.corner)) * (agrees ? 1 : -1);
    };
    const Vec3 second = normalOf(
        std::ranges::min(sides.subspan(1), {}, [&](const Side& side) { return std::abs(dot(first, normalOf(side))); }));
    edge.secondNormal = narrowed(second);
    edge.isSharp = dot(first, second) < sharpestSoft;
    return dot(first, second) < flattest ? std::optional(edge) : std::nullopt;
}

} // namespace

Edges::Edges(const Mesh& mesh, Solidity& solidity) {
    Skin skin(mesh, solidity);
    std::vector<Side> sides;
    std::vector<Bounds> extents(skin.points.size());
    std::vector<double> areas(skin.points.size());
    for (std::uint32_t corner = 0; corner < skin.corners.size(); ++corner) {
        const std::uint32_t point = skin.corners[corner];
        if (const double area = length(skin.across(corner)) / 2; area > 1e-10) {
            const std::uint32_t thing = skin.thingOf(point);
            const std::uint32_t next = skin.after(corner);
            sides.push_back({thing, {std::min(point, next), std::max(point, next)}, corner});
            extents[thing] = extents[thing].with(widened(skin.points[point]));
            areas[thing] += area / 3;
        }
    }
    std::ranges::sort(sides);

    std::optional<std::uint32_t> lastThing;
    for (std::size_t first = 0, end = 0; first < sides.size(); first = end) {
        while (end < sides.size() && sides[end].ends == sides[first].ends) {
            ++end;
        }
        const std::optional<Edge> edge = edgeOf(skin, std::span(sides).subspan(first, end - first));
        if (!edge) {
            continue;
        }
        const std::uint32_t thing = sides[first].thing;
        if (std::exchange(lastThing, thing) != thing || edges.size() - clusters.back().first == clusterEdges) {
            clusters.push_back({.first = edges.size(), .girth = areas[thing] / (3 * length(extents[thing].size()))});
        }
        edges.push_back(*edge);
        clusters.back().end = edges.size();
        clusters.back().bounds = clusters.back().bounds.with(widened(edge->from)).with(widened(edge->to));
    }
}

} // namespace diorama
