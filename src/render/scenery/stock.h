#pragma once

#include "base/shared_while_alive.h"
#include "render/frame.h"
#include "render/scenery/mesh_buffer.h"

#include <map>
#include <set>
#include <tuple>

namespace diorama {

/// From this alpha up, a pixel of a blended material or of a sprite is solid: it hides what is behind it.
inline constexpr float solidAlpha = 0.98F;

/// What triangles must share to be drawn together. Their colour is not part of it.
struct Surface {
    ImageRef texture;
    ImageRef emissiveTexture;
    std::array<float, 3> emissive{};
    Sampling sampling;
    Sampling emissiveSampling;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0;
    bool doubleSided = false;
    bool unlit = false;
    bool projected = false;
    /// No light, fog or fade changes it.
    bool glows = false;
    /// A scenery sprite, whose cut edge is smoothed.
    bool flat = false;
    bool receivesShadow = true;
    std::array<double, 2> flow{};

    auto operator<=>(const Surface&) const = default;
};

/// One appearance of some geometry: the unit of culling and sorting.
struct Part {
    const MeshBuffer* geometry = nullptr;
    const Surface* surface = nullptr;
    /// To the map's space.
    Transform transform;
    /// Applied to the geometry's texture coordinates.
    Transform projection;
    gl::Float4 color{1, 1, 1, 1};
    /// Of its look as a whole.
    float opacity = 1;
    Bounds bounds;
    std::uint32_t group = 0;
    Room room = outdoors;
    /// Added to what its vertices have.
    Sway sway;
    bool castsShadow = false;
    /// As for a group, which it multiplies.
    double brightness = 1;
    /// As for a patch, and added to what its vertices have.
    int layer = 0;
    /// For geometry that bends: where its bend is in this frame's `PoseTable`.
    gl::Float4 pose{};
    /// It is outlined as `ink/rims.h` says.
    bool hasRim = false;
};

/// The geometry of one backdrop, and of the models that are placed in front of it.
///
/// Light static pieces are merged into chunks, by group and surface. A mesh that would be heavy if copied for each
/// use, or that is translucent and must be sorted, or that moves, is stored once and drawn as instances.
class SceneryStock {
public:
    /// Some patches, joined. An edit leaves most of a map's chunks as they were, so stocks share them.
    struct Chunk {
        std::vector<Patch> patches;
        /// Keep the addresses in the patches from being reused.
        std::set<std::shared_ptr<const Model>> models;
        Vec3 origin;
        MeshBuffer::Order order{};
        MeshBuffer geometry;
    };
    /// By their first patch.
    using Chunks = SharedWhileAlive<std::tuple<const Primitive*, std::size_t>, const Chunk>;

    SceneryStock(const Backdrop& backdrop, Chunks& known);

    /// Those that can be drawn together are neighbours.
    [[nodiscard]] const std::vector<Part>& fixedParts() const { return fixed_; }
    [[nodiscard]] std::vector<Part> partsOf(const PlacedLook& placed, PoseTable& poses);

private:
    struct Use;
    struct Piece {
        Patch patch;
        Bounds bounds;
        const Look* look = nullptr;
    };

    /// Without `poses`, no mesh is bent.
    [[nodiscard]] static std::vector<Use> usesOf(const PlacedLook& placed, PoseTable* poses = nullptr);
    [[nodiscard]] const Surface* surfaceOf(const Use& use);
    [[nodiscard]] Part instanceOf(const Use& use);
    static void cutIntoPieces(const Use& use, std::vector<Piece>& pieces);
    [[nodiscard]] static std::set<const Primitive*> tooHeavyToCopy(const Backdrop& backdrop);
    void merge(std::span<const Piece> pieces, const Part& like, Chunks& known);
    void addChunks(std::span<const Piece*> pieces, const Part& like, std::size_t mostTriangles, Chunks& known);

    struct Shared {
        /// Keeps the address in the key from being reused.
        std::shared_ptr<const Model> model;
        MeshBuffer geometry;
    };

    std::set<Surface> surfaces_;
    /// By primitive, whether its texture is projected, and whether it bends.
    std::map<std::tuple<const Primitive*, bool, bool>, Shared> shared_;
    std::vector<std::shared_ptr<const Chunk>> chunks_;
    std::vector<Part> fixed_;
};

} // namespace diorama
