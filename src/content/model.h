#pragma once

#include "base/bounds.h"
#include "base/transform.h"
#include "content/animation.h"
#include "content/bending.h"
#include "content/image_file.h"
#include "content/lamp.h"
#include "content/node.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace diorama {

enum class TextureWrap { Repeat, Clamp, Mirror };
enum class TextureFilter { Linear, Nearest };
enum class AlphaMode { Opaque, Mask, Blend };

/// How a texture is read.
struct Sampling {
    TextureWrap wrapU = TextureWrap::Repeat;
    TextureWrap wrapV = TextureWrap::Repeat;
    TextureFilter filter = TextureFilter::Linear;

    auto operator<=>(const Sampling&) const = default;
};

struct Material {
    /// Linear, as in glTF.
    std::array<float, 4> baseColor{1, 1, 1, 1};
    /// Linear; added after lighting.
    std::array<float, 3> emissive{0, 0, 0};
    /// Either may be null.
    ImageRef texture;
    ImageRef emissiveTexture;
    Sampling sampling;
    Sampling emissiveSampling;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
    bool doubleSided = false;
    bool unlit = false;
};

struct Vertex {
    std::array<float, 3> position{};
    /// Always of length 1.
    std::array<float, 3> normal{0, 1, 0};
    /// With the material's texture transform already applied; (0, 0) is the image's top left.
    std::array<float, 2> uv{};
    /// Linear.
    std::array<float, 4> color{1, 1, 1, 1};
};

/// Triangles of one material, anticlockwise seen from the front.
struct Primitive {
    /// In the rest pose, which is all that collision knows.
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Material material;
    /// For each vertex, its place on the emissive texture. Empty if that is its `uv`.
    std::vector<std::array<float, 2>> emissiveUvs;
    Bending bending;
};

struct Mesh {
    std::vector<Primitive> primitives;
    Bounds bounds;
    Rig rig;
};

/// One appearance of a mesh in its model's space. The transform may mirror.
struct MeshInstance {
    std::size_t mesh = 0;
    Transform transform;
    /// The node that holds it, whose pose it follows unless it is skinned.
    std::size_t node = 0;
    /// From the mesh's space to the node's.
    Transform local;
    /// Its joints place it.
    bool isSkinned = false;
};

struct ModelNode {
    std::string name;
    /// Always earlier in the model's list.
    std::optional<std::size_t> parent;
    /// From the node's space to the model's: its ancestors are already applied.
    Transform transform;
    /// None for an empty node, several for an instanced one.
    std::vector<MeshInstance> instances;
    /// Its custom properties: a table, perhaps empty, whose values have no locations.
    Node extras;
    /// From the node's space to its parent's.
    Transform local;
    /// `local` in the parts that animations replace. No animation targets a node that was given as a matrix.
    Trs rest;
    /// In the model's space.
    std::optional<Lamp> lamp;
};

/// The scene of a glTF file, or a built-in shape.
struct Model {
    std::vector<Mesh> meshes;
    std::vector<ModelNode> nodes;
    std::map<std::string, Animation, std::less<>> animations;
};

} // namespace diorama
