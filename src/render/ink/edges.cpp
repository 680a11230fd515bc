#include "render/ink/edges.h"

#include "render/scenery/stock.h"

#include <algorithm>
#include <cmath>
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

/// Vertices with the same one are one point: where they are at rest, and a digest of how they move.
using Weld = std::pair<Float3, std::uint32_t>;

/// Lips that touch at rest, or an arm against a side, part when they move.
Weld weldOf(const Primitive& primitive, std::uint32_t vertex, bool bends) {
    std::uint32_t digest = 0;
    if (bends) {
        const Bending& bending = primitive.bending;
        const auto stir = [&digest](std::uint32_t number, float amount) {
            constexpr double steps = 256;
            const auto rough = static_cast<std::int64_t>(std::clamp(std::round(amount * steps), -1e9, 1e9));
            // A sum, since the same joints may come in any order.
            digest += (number + 1) * (number + 1) * 2'654'435'761U * static_cast<std::uint32_t>(rough);
        };
        for (const auto& [joint, weight] : bending.influencesOf(bending.vertices[vertex])) {
            stir(4 * joint + 3, weight);
        }
        for (const Bending::Shift& shift : bending.shiftsOf(bending.vertices[vertex])) {
            for (std::uint32_t axis = 0; axis < 3; ++axis) {
                stir(4 * shift.target + axis, shift.position[axis]);
            }
        }
    }
    return {primitive.vertices[vertex].position, digest};
}

/// A mesh's solid triangles, joined wherever their corners meet, whatever their normals and materials.
class Skin {
public:
    Skin(const Mesh& mesh, Solidity& solidity, bool bends) {
        std::vector<std::pair<Weld, std::uint32_t>> all;
        std::vector<Edges::Point> vertices;
        for (const Primitive& primitive : mesh.primitives) {
            if (mayBeInked(primitive.material) && all.size() + primitive.indices.size() <= 3 * mostTriangles) {
                for (std::size_t corner = 0; corner < primitive.indices.size(); ++corner) {
                    const std::uint32_t vertex = primitive.indices[corner];
                    all.emplace_back(weldOf(primitive, vertex, bends), all.size());
                    if (bends) {
                        vertices.push_back({&primitive.bending, vertex});
                    }
                    isSolid.push_back(solidity.isSolidAlong(primitive, corner));
                }
                doubleSided.resize(all.size(), primitive.material.doubleSided);
            }
        }
        std::ranges::sort(all);
        corners.resize(all.size());
        for (const Weld* last = nullptr; const auto& [weld, corner] : all) {
            if (last == nullptr || *last != weld) {
                last = &weld;
                points.push_back(weld.first);
                if (bends) {
                    sources.push_back(vertices[corner]);
                }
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
    /// For each point, if the mesh bends.
    std::vector<Edges::Point> sources;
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

struct FoundEdge {
    Edges::Edge edge;
    Edges::Hinge hinge;
    /// It is not inked unless its mesh bends.
    bool isLevel = false;
};

/// `sides` are all that run between the same two points.
std::optional<FoundEdge> edgeOf(const Skin& skin, std::span<const Side> sides) {
    if (std::ranges::none_of(sides, [&](const Side& side) { return skin.isSolid[side.corner]; })) {
        return std::nullopt;
    }
    const auto [from, to] = sides.front().ends;
    const std::uint32_t corner = sides.front().corner;
    const auto thirdOf = [&](std::uint32_t start) { return skin.corners[start - start % 3 + (start + 2) % 3]; };
    const auto signOf = [&, first = from](std::uint32_t start) { return skin.corners[start] == first ? 1.0F : -1.0F; };
    const Vec3 first = normalized(skin.across(corner));
    FoundEdge found{{skin.points[from], skin.points[to], narrowed(first), narrowed(-first)},
                    {from, to, {thirdOf(corner), thirdOf(corner)}, {signOf(corner), -signOf(corner)}}};
    if (sides.size() == 1) {
        found.edge.isOneSided = !skin.doubleSided[corner];
        found.isLevel = std::abs(first.y) >= levelNormal;
        return found;
    }
    // Two faces that agree on their outside run opposite ways along the edge.
    const auto agreement = [&](const Side& side) {
        return sides.size() > 2 || skin.corners[side.corner] != skin.corners[corner] ? 1.0F : -1.0F;
    };
    const auto normalOf = [&](const Side& side) { return normalized(skin.across(side.corner)) * agreement(side); };
    const Side other =
        std::ranges::min(sides.subspan(1), {}, [&](const Side& side) { return std::abs(dot(first, normalOf(side))); });
    const Vec3 second = normalOf(other);
    found.edge.secondNormal = narrowed(second);
    found.edge.isSharp = dot(first, second) < sharpestSoft;
    found.hinge.corners[1] = thirdOf(other.corner);
    found.hinge.signs[1] = signOf(other.corner) * agreement(other);
    found.isLevel = dot(first, second) >= flattest;
    return found;
}

} // namespace

Edges::Edges(const Mesh& mesh, Solidity& solidity, bool bends) {
    Skin skin(mesh, solidity, bends);
    points = skin.sources;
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
        const std::optional<FoundEdge> found = edgeOf(skin, std::span(sides).subspan(first, end - first));
        if (!found || (found->isLevel && !bends)) {
            continue;
        }
        const Edge& edge = found->edge;
        if (bends) {
            hinges.push_back(found->hinge);
        }
        const std::uint32_t thing = sides[first].thing;
        if (std::exchange(lastThing, thing) != thing || edges.size() - clusters.back().first == clusterEdges) {
            clusters.push_back({.first = edges.size(), .girth = areas[thing] / (3 * length(extents[thing].size()))});
        }
        edges.push_back(edge);
        clusters.back().end = edges.size();
        clusters.back().bounds = clusters.back().bounds.with(widened(edge.from)).with(widened(edge.to));
    }
}

} // namespace diorama
