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

/// Reads the vertices of one primitive, at rest.
class VertexReader {
public:
    VertexReader(Document& document, const JsonValue& primitive, const Surface& surface, const Deformer& deformer)
        : document_(&document), primitive_(&primitive), surface_(&surface), deformer_(&deformer) {
        const JsonValue& attributes = primitive["attributes"];
        colors_ = attribute(attributes["COLOR_0"], {"VEC4", "VEC3"});
        const Material& material = surface.material;
        uvs_ = findUvs(surface.mapping, material.texture || material.emissiveTexture);
        if (material.emissiveTexture && surface.emissiveMapping != surface.mapping) {
            emissiveUvs_ = findUvs(surface.emissiveMapping, true);
        }
    }

    /// Its normal is zero if the file gives none that is usable.
    [[nodiscard]] Vertex read(std::size_t index) const {
        const auto [position, normal] = deformer_->atRest(index);
        Vertex vertex{narrow(position), narrow(normal)};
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

private:
    [[nodiscard]] std::optional<Accessor> attribute(const JsonValue& reference,
                                                    std::initializer_list<std::string_view> types) const {
        return readAttribute(*document_, reference, types, deformer_->size());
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

    [[nodiscard]] std::array<float, 3> narrow(Vec3 v) const {
        const auto fits = [](double number) { return std::abs(number) <= std::numeric_limits<float>::max(); };
        if (!fits(v.x) || !fits(v.y) || !fits(v.z)) {
            primitive_->fail("a vertex has a number that is not finite");
        }
        return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
    }

    Document* document_;
    const JsonValue* primitive_;
    const Surface* surface_;
    const Deformer* deformer_;
    std::optional<Accessor> colors_;
    std::optional<Accessor> uvs_;
    std::optional<Accessor> emissiveUvs_;
};

/// Gives each corner that lacks a normal its triangle's, on a vertex of its own. `sources` holds each vertex's number
/// in the file.
void addFlatNormals(Primitive& primitive, std::vector<std::uint32_t>& sources) {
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
                sources.push_back(sources[corner]);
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
    const Deformer deformer(*document_, json, deformation);
    const VertexReader reader(*document_, json, surface, deformer);
    Primitive primitive{.indices = readCorners(json, deformer.size()), .material = surface.material};

    document_->spend(primitive.indices.size() * deformer.cost(), json);
    for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
        if (deformer.isMirrored(primitive.indices[first])) {
            std::swap(primitive.indices[first + 1], primitive.indices[first + 2]);
        }
    }
    std::vector<std::uint32_t> used = renumber(primitive.indices);
    primitive.vertices.reserve(used.size());
    for (const std::uint32_t vertex : used) {
        primitive.vertices.push_back(reader.read(vertex));
        if (reader.hasEmissiveUvs()) {
            primitive.emissiveUvs.push_back(reader.readEmissiveUv(vertex));
        }
    }
    addFlatNormals(primitive, used);
    primitive.bending = deformer.bendingOf(primitive.vertices, used);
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
    document_->spend(countTargets(json), json);
    rigMesh(mesh, json, deformation);
    return mesh;
}

} // namespace diorama::gltf
