#include "content/gltf/mesh_reader.h"

#include "content/gltf/accessor.h"
#include "content/gltf/surface.h"

#include <fmt/core.h>

#include <limits>

namespace diorama::gltf {
namespace {

enum class Mode { PointsOrLines, Triangles, Strip, Fan };

Mode modeOf(const JsonValue& primitive) {
    const JsonValue& mode = primitive["mode"];
    switch (mode.whole(4)) {
    case 0:
    case 1:
    case 2:
    case 3:
        return Mode::PointsOrLines;
    case 4:
        return Mode::Triangles;
    case 5:
        return Mode::Strip;
    case 6:
        return Mode::Fan;
    default:
        mode.fail("must be from 0 to 6");
    }
}

/// Where a triangle's corners are in the primitive's list of indices.
std::array<std::size_t, 3> cornersOf(Mode mode, std::size_t triangle) {
    if (mode == Mode::Strip) {
        return {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
    }
    if (mode == Mode::Fan) {
        return {triangle + 1, triangle + 2, 0};
    }
    return {triangle * 3, triangle * 3 + 1, triangle * 3 + 2};
}

Vec3 toVec3(const std::array<float, 3>& v) {
    return {v[0], v[1], v[2]};
}

/// Reads the vertices of one primitive, morphed and skinned.
class VertexReader {
public:
    VertexReader(Document& document, const JsonValue& primitive, const Surface& surface, const Deformation& deformation)
        : document_(&document), primitive_(&primitive), joints_(deformation.joints), surface_(&surface),
          positions_(document, primitive["attributes"]["POSITION"], {"VEC3"}) {
        const JsonValue& attributes = primitive["attributes"];
        normals_ = attribute(attributes["NORMAL"], {"VEC3"});
        colors_ = attribute(attributes["COLOR_0"], {"VEC4", "VEC3"});
        const Material& material = surface.material;
        uvs_ = findUvs(surface.mapping, material.texture || material.emissiveTexture);
        if (material.emissiveTexture && surface.emissiveMapping != surface.mapping) {
            emissiveUvs_ = findUvs(surface.emissiveMapping, true);
        }
        findTargets(primitive["targets"].items(), deformation.weights);
        if (!joints_.empty()) {
            findInfluences(attributes);
        }
    }

    [[nodiscard]] std::size_t size() const { return positions_.size(); }
    /// The further values that deforming one vertex reads.
    [[nodiscard]] std::size_t deformingCost() const { return 2 * (targets_.size() + influences_.size()); }

    /// Its normal is zero if the file gives none that is usable.
    [[nodiscard]] Vertex read(std::size_t index) const {
        Vec3 position = xyz(positions_[index]);
        Vec3 normal = normals_ ? xyz((*normals_)[index]) : Vec3{};
        for (const Target& target : targets_) {
            position += target.positions ? xyz((*target.positions)[index]) * target.weight : Vec3{};
            normal += target.normals ? xyz((*target.normals)[index]) * target.weight : Vec3{};
        }
        if (!influences_.empty()) {
            const Transform skin = skinAt(index);
            const Transform cofactors{cross(skin.y, skin.z), cross(skin.z, skin.x), cross(skin.x, skin.y)};
            position = skin.point(position);
            normal = cofactors.direction(normal) * (skin.determinant() < 0 ? -1 : 1);
        }

        Vertex vertex{narrow(position), narrow(normalized(normal))};
        if (uvs_) {
            vertex.uv = mapped((*uvs_)[index], surface_->mapping);
        }
        if (colors_) {
            std::ranges::transform((*colors_)[index], vertex.color.begin(),
                                   [](double channel) { return static_cast<float>(std::clamp(channel, 0.0, 1.0)); });
        }
        return vertex;
    }

    [[nodiscard]] bool hasEmissiveUvs() const { return emissiveUvs_.has_value(); }
    [[nodiscard]] std::array<float, 2> readEmissiveUv(std::size_t index) const {
        return mapped((*emissiveUvs_)[index], surface_->emissiveMapping);
    }

    [[nodiscard]] bool isMirrored(std::size_t index) const {
        return !influences_.empty() && skinAt(index).determinant() < 0;
    }

private:
    struct Target {
        double weight = 0;
        std::optional<Accessor> positions;
        std::optional<Accessor> normals;
    };

    /// Four joints for each vertex, and the share of each.
    struct Influences {
        Accessor joints;
        Accessor weights;
    };

    [[nodiscard]] std::optional<Accessor> attribute(const JsonValue& reference,
                                                    std::initializer_list<std::string_view> types) const {
        if (!reference) {
            return std::nullopt;
        }
        const Accessor accessor(*document_, reference, types);
        accessor.requireSize(size());
        return accessor;
    }

    [[nodiscard]] std::optional<Accessor> findUvs(const Mapping& mapping, bool isNeeded) const {
        auto uvs = attribute((*primitive_)["attributes"][fmt::format("TEXCOORD_{}", mapping.uvSet)], {"VEC2"});
        if (!uvs && isNeeded) {
            document_->warn(fmt::format("a mesh has a texture but no TEXCOORD_{} to place it", mapping.uvSet));
        }
        return uvs;
    }

    [[nodiscard]] std::array<float, 2> mapped(const Vec4& uv, const Mapping& mapping) const {
        const auto place = narrow(mapping.transform.point(xyz(uv)));
        return {place[0], place[1]};
    }

    void findTargets(std::span<const JsonValue> targets, std::span<const JsonValue> weights) {
        const std::size_t count = std::min(targets.size(), weights.size());
        document_->spend(count, *primitive_);
        for (std::size_t i = 0; i < count; ++i) {
            if (const double weight = weights[i].number(); weight != 0) {
                targets_.push_back({weight, attribute(targets[i]["POSITION"], {"VEC3"}),
                                    normals_ ? attribute(targets[i]["NORMAL"], {"VEC3"}) : std::nullopt});
            }
        }
    }

    void findInfluences(const JsonValue& attributes) {
        for (int set = 0; const auto joints = attribute(attributes[fmt::format("JOINTS_{}", set)], {"VEC4"}); ++set) {
            joints->requireUnsigned();
            influences_.push_back({*joints, *attribute(attributes.at(fmt::format("WEIGHTS_{}", set)), {"VEC4"})});
        }
    }

    [[nodiscard]] Transform skinAt(std::size_t index) const {
        Transform sum{{}, {}, {}, {}};
        double total = 0;
        for (const Influences& set : influences_) {
            const Vec4 joints = set.joints[index];
            const Vec4 weights = set.weights[index];
            for (std::size_t i = 0; i < joints.size(); ++i) {
                const double weight = weights[i];
                if (weight <= 0) {
                    continue;
                }
                const auto number = static_cast<std::size_t>(joints[i]);
                if (number >= joints_.size()) {
                    set.joints.fail(fmt::format("names joint {}, but the skin has {}", number, joints_.size()));
                }
                const Transform& joint = joints_[number];
                sum = {sum.x + joint.x * weight, sum.y + joint.y * weight, sum.z + joint.z * weight,
                       sum.origin + joint.origin * weight};
                total += weight;
            }
        }
        // Quantised weights seldom add up to exactly 1.
        return total > 0 ? Transform{sum.x / total, sum.y / total, sum.z / total, sum.origin / total} : Transform{};
    }

    [[nodiscard]] std::array<float, 3> narrow(Vec3 v) const {
        const auto fits = [](double number) { return std::abs(number) <= std::numeric_limits<float>::max(); };
        if (!fits(v.x) || !fits(v.y) || !fits(v.z)) {
            primitive_->fail("a vertex has a number that is not finite");
        }
        return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
    }

    Document* document_;
    const JsonValue* primitive_;
    std::span<const Transform> joints_;
    const Surface* surface_;
    Accessor positions_;
    std::optional<Accessor> normals_;
    std::optional<Accessor> colors_;
    std::optional<Accessor> uvs_;
    std::optional<Accessor> emissiveUvs_;
    std::vector<Target> targets_;
    std::vector<Influences> influences_;
};

/// Gives each corner that lacks a normal its triangle's, on a vertex of its own.
void addFlatNormals(Primitive& primitive) {
    std::vector<Vertex>& vertices = primitive.vertices;
    std::vector<bool> lacked(vertices.size());
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        lacked[i] = toVec3(vertices[i].normal) == Vec3{};
    }
    for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
        const auto corners = std::span(primitive.indices).subspan(first, 3);
        const auto position = [&](std::size_t corner) { return toVec3(vertices[corners[corner]].position); };
        for (std::uint32_t& corner : corners) {
            if (!lacked[corner]) {
                continue;
            }
            if (toVec3(vertices[corner].normal) != Vec3{}) {
                vertices.push_back(vertices[corner]);
                if (!primitive.emissiveUvs.empty()) {
                    primitive.emissiveUvs.push_back(primitive.emissiveUvs[corner]);
                }
                corner = static_cast<std::uint32_t>(vertices.size() - 1);
            }
            const Vec3 normal =
                normalized(cross(normalized(position(1) - position(0)), normalized(position(2) - position(0))), up);
            vertices[corner].normal = {static_cast<float>(normal.x), static_cast<float>(normal.y),
                                       static_cast<float>(normal.z)};
        }
    }
}

} // namespace

std::size_t MeshReader::trianglesOf(const JsonValue& primitive) const {
    const Mode mode = modeOf(primitive);
    const JsonValue& positions = primitive.at("attributes")["POSITION"];
    if (mode == Mode::PointsOrLines || !positions) {
        return 0;
    }
    const JsonValue& counted = primitive["indices"] ? primitive["indices"] : positions;
    const std::size_t corners = document_->follow("accessors", counted).at("count").whole();
    return mode == Mode::Triangles ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
}

std::size_t MeshReader::countTriangles(const JsonValue& mesh) {
    std::size_t count = 0;
    for (const JsonValue& primitive : mesh["primitives"].items()) {
        if (modeOf(primitive) == Mode::PointsOrLines) {
            document_->warn("points and lines are left out");
        }
        count += trianglesOf(primitive);
    }
    return count;
}

/// Three to a triangle, as numbers of the file's vertices.
std::vector<std::uint32_t> MeshReader::readCorners(const JsonValue& primitive, std::size_t vertexCount) {
    std::optional<Accessor> indices;
    if (primitive["indices"]) {
        indices = Accessor(*document_, primitive["indices"], {"SCALAR"});
        indices->requireUnsigned();
    }
    const Mode mode = modeOf(primitive);
    const std::size_t triangles = trianglesOf(primitive);
    std::vector<std::uint32_t> corners;
    corners.reserve(triangles * 3);
    for (std::size_t triangle = 0; triangle < triangles; ++triangle) {
        for (const std::size_t at : cornersOf(mode, triangle)) {
            const std::size_t vertex = indices ? static_cast<std::size_t>((*indices)[at][0]) : at;
            if (vertex >= vertexCount) {
                primitive["indices"].fail(fmt::format("names vertex {}, but there are {}", vertex, vertexCount));
            }
            corners.push_back(static_cast<std::uint32_t>(vertex));
        }
    }
    return corners;
}

/// Numbers the vertices that are used from 0, in order of first use, and returns their numbers in the file.
std::vector<std::uint32_t> MeshReader::renumber(std::vector<std::uint32_t>& corners) {
    newNumbers_.resize(std::max(newNumbers_.size(), std::size_t{std::ranges::max(corners)} + 1));
    std::vector<std::uint32_t> used;
    for (std::uint32_t& corner : corners) {
        if (newNumbers_[corner] == 0) {
            used.push_back(corner);
            newNumbers_[corner] = static_cast<std::uint32_t>(used.size());
        }
        corner = newNumbers_[corner] - 1;
    }
    for (const std::uint32_t vertex : used) {
        newNumbers_[vertex] = 0;
    }
    return used;
}

Primitive MeshReader::readPrimitive(const JsonValue& json, const Deformation& deformation) {
    const Surface surface = readSurface(*document_, json["material"]);
    const VertexReader reader(*document_, json, surface, deformation);
    Primitive primitive{.indices = readCorners(json, reader.size()), .material = surface.material};

    document_->spend(primitive.indices.size() * reader.deformingCost(), json);
    for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
        if (reader.isMirrored(primitive.indices[first])) {
            std::swap(primitive.indices[first + 1], primitive.indices[first + 2]);
        }
    }
    const std::vector<std::uint32_t> used = renumber(primitive.indices);
    primitive.vertices.reserve(used.size());
    for (const std::uint32_t vertex : used) {
        primitive.vertices.push_back(reader.read(vertex));
        if (reader.hasEmissiveUvs()) {
            primitive.emissiveUvs.push_back(reader.readEmissiveUv(vertex));
        }
    }
    addFlatNormals(primitive);
    return primitive;
}

Mesh MeshReader::read(const JsonValue& json, const Deformation& deformation) {
    Mesh mesh;
    // A mesh is read again for each way of deforming it, and even a tiny primitive takes some room.
    constexpr std::size_t valuesPerPrimitive = 100;
    document_->spend(json["primitives"].items().size() * valuesPerPrimitive, json);
    for (const JsonValue& primitive : json["primitives"].items()) {
        if (trianglesOf(primitive) == 0) {
            continue;
        }
        mesh.primitives.push_back(readPrimitive(primitive, deformation));
        for (const Vertex& vertex : mesh.primitives.back().vertices) {
            mesh.bounds = mesh.bounds.with(toVec3(vertex.position));
        }
    }
    return mesh;
}

} // namespace diorama::gltf
