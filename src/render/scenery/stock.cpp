#include "render/scenery/stock.h"

#include <algorithm>
#include <deque>

namespace diorama {
namespace {

/// Triangles that the copies of one primitive may add before it is instanced instead.
constexpr std::size_t mostCopiedTriangles = 100'000;
constexpr std::size_t pieceTriangles = 512;
/// A chunk is halved while it is heavier than this and wide enough for part of it to be out of sight.
constexpr std::size_t chunkTriangles = 4096;
constexpr double narrowestChunk = 12;
/// A look this heavy has chunks of its own, measured from where it stands, so that moving it need not rebuild them.
constexpr std::size_t loneTriangles = 100'000;
/// A huge model gets heavier chunks, not thousands of them.
constexpr std::size_t chunksInHugeModel = 64;
/// Chunks are no wider than this, and are measured from a grid of it: close enough for floats, and the same for most
/// neighbours, whose seams then stay shut.
constexpr double originGrid = 1024;
/// A sprite this tall that casts no shadow is a painted distance, on which none should fall.
constexpr double lowestBackcloth = 3;

/// Lists in the order in which their keys first came, so that no picture depends on addresses.
template <class Key, class Value>
class OrderedGroups {
public:
    std::vector<Value>& operator[](const Key& key) {
        const auto [place, isNew] = places_.emplace(key, groups.size());
        if (isNew) {
            groups.emplace_back(key, std::vector<Value>{});
        }
        return groups[place->second].second;
    }

    std::vector<std::pair<Key, std::vector<Value>>> groups;

private:
    std::map<Key, std::size_t> places_;
};

/// From the model's space to the look's texture: scaled as it is placed, but not turned or moved.
Transform projectionOf(const Look& look) {
    const Transform& placed = look.transform;
    const Vec3 scale{length(placed.x), length(placed.y), length(placed.z)};
    return Transform::placing({}, 0, scale / std::max(look.textureSize, 1e-6));
}

std::size_t trianglesOf(const Look& look) {
    std::size_t count = 0;
    for (const MeshInstance& instance :
         look.model&& look.instances ? *look.instances : std::span<const MeshInstance>()) {
        for (const Primitive& primitive : look.model->meshes[instance.mesh].primitives) {
            count += primitive.indices.size() / 3;
        }
    }
    return count;
}

auto valuesOfPatch(const Patch& patch) {
    const auto& [primitive, first, count, transform, color, projection, sway, castsShadow, layer, bends] = patch;
    return std::tie(primitive, first, count, transform, color, projection, sway.reach, sway.root, sway.perMetre,
                    castsShadow, layer, bends);
}

Vec3 nearestGridPoint(Vec3 point) {
    return Vec3{std::round(point.x / originGrid), std::round(point.y / originGrid), std::round(point.z / originGrid)} *
           originGrid;
}

/// Gives each sprite a layer above those of the earlier ones that it touches, which it may share a plane with.
class SpriteLayers {
public:
    int add(const Bounds& bounds) {
        // Neighbours on the map are nearly always close in its file too.
        constexpr std::size_t mostRemembered = 512;
        // More would pull a sprite noticeably towards the eye.
        constexpr int mostLayers = 16;
        const Bounds reach = bounds.grown(0.005);
        int below = 0;
        for (const auto& [other, layer] : earlier_) {
            below = other.overlaps(reach) ? std::max(below, layer) : below;
        }
        if (earlier_.size() == mostRemembered) {
            earlier_.pop_front();
        }
        return earlier_.emplace_back(bounds, below % mostLayers + 1).second;
    }

private:
    std::deque<std::pair<Bounds, int>> earlier_;
};

void assignRooms(std::span<Part> parts, const Backdrop& backdrop) {
    for (Part& part : parts) {
        part.room = part.group < backdrop.rooms.size() ? backdrop.rooms[part.group] : outdoors;
    }
}

} // namespace

/// A whole primitive as one look shows it.
struct SceneryStock::Use {
    const Look* look = nullptr;
    /// Of its whole mesh, in the map's space.
    Bounds bounds;
    Patch patch;
    gl::Float4 pose{};
};

std::set<const Primitive*> SceneryStock::tooHeavyToCopy(const Backdrop& backdrop) {
    std::map<const Primitive*, std::size_t> copies;
    std::set<const Primitive*> heavy;
    for (const Look& look : backdrop.scenery) {
        for (const Use& use : usesOf({&look})) {
            if (copies[use.patch.primitive]++ * (use.patch.indexCount / 3) > mostCopiedTriangles) {
                heavy.insert(use.patch.primitive);
            }
        }
    }
    return heavy;
}

SceneryStock::SceneryStock(const Backdrop& backdrop, Chunks& known) {
    const std::set<const Primitive*> heavy = tooHeavyToCopy(backdrop);
    // The last part of the key is the look that has them to itself, or null.
    OrderedGroups<std::tuple<std::uint32_t, const Surface*, const Look*>, Piece> merged;
    OrderedGroups<std::tuple<std::uint32_t, const Surface*, const MeshBuffer*, bool>, Part> instanced;
    SpriteLayers layers;
    for (std::size_t i = 0; i < backdrop.scenery.size(); ++i) {
        const std::uint32_t group = backdrop.groupOf(i);
        const Look& look = backdrop.scenery[i];
        const bool isLone = trianglesOf(look) > loneTriangles;
        const Look* const lone = isLone ? &look : nullptr;
        std::vector<Use> uses = usesOf({&look});
        const std::vector<Use> atHome =
            isLone ? usesOf({&look, Transform::placing(-look.transform.origin)}) : std::vector<Use>();
        for (std::size_t index = 0; index < uses.size(); ++index) {
            Use& use = uses[index];
            use.patch.layer = use.look->isFlat ? layers.add(use.bounds) : 0;
            const Surface* surface = surfaceOf(use);
            if (heavy.contains(use.patch.primitive) || surface->alphaMode == AlphaMode::Blend || use.look->tint.a < 1) {
                Part part = instanceOf(use);
                part.group = group;
                instanced[{group, surface, part.geometry, part.transform.determinant() < 0}].push_back(part);
            } else {
                cutIntoPieces(isLone ? atHome[index] : use, merged[{group, surface, lone}]);
            }
        }
    }

    for (const auto& [key, pieces] : merged.groups) {
        const auto& [group, surface, lone] = key;
        const Transform placed = Transform::placing(lone != nullptr ? lone->transform.origin : Vec3{});
        merge(pieces, {.surface = surface, .transform = placed, .group = group}, known);
    }
    for (const auto& [key, parts] : instanced.groups) {
        fixed_.insert(fixed_.end(), parts.begin(), parts.end());
    }
    assignRooms(fixed_, backdrop);
}

void SceneryStock::merge(std::span<const Piece> pieces, const Part& like, Chunks& known) {
    std::vector<const Piece*> all;
    all.reserve(pieces.size());
    std::size_t triangles = 0;
    for (const Piece& piece : pieces) {
        all.push_back(&piece);
        triangles += piece.patch.indexCount / 3;
    }
    addChunks(all, like, std::max(chunkTriangles, triangles / chunksInHugeModel), known);
}

std::vector<Part> SceneryStock::partsOf(const PlacedLook& placed, PoseTable& poses) {
    std::vector<Part> parts;
    const gl::Float4 tint = gl::linear(placed.tint);
    for (const Use& use : usesOf(placed, &poses)) {
        Part& part = parts.emplace_back(instanceOf(use));
        part.color = {part.color[0] * tint[0], part.color[1] * tint[1], part.color[2] * tint[2], part.color[3]};
        part.opacity *= tint[3];
        part.room = placed.room;
        part.brightness = placed.brightness;
    }
    return parts;
}

std::vector<SceneryStock::Use> SceneryStock::usesOf(const PlacedLook& placed, PoseTable* poses) {
    const Look& look = *placed.look;
    std::vector<Use> uses;
    if (!look.model || !look.instances) {
        return uses;
    }
    const gl::Float4 tint = gl::linear(look.tint);
    for (const MeshInstance& instance : *look.instances) {
        const Mesh& mesh = look.model->meshes[instance.mesh];
        const Transform transform = placed.placementOf(instance);
        const std::optional<Bend> bend = poses != nullptr ? bendOf(*look.model, instance, placed.pose) : std::nullopt;
        const std::optional<gl::Float4> pose = bend ? poses->add(*bend) : std::nullopt;
        const Bounds bounds = transform.bounds(pose ? bend->bounds : mesh.bounds);
        const Sway sway(look.finish.sway, bounds);
        for (const Primitive& primitive : mesh.primitives) {
            const auto& base = primitive.material.baseColor;
            Patch patch{.primitive = &primitive,
                        .indexCount = primitive.indices.size(),
                        .transform = transform,
                        .color = {base[0] * tint[0], base[1] * tint[1], base[2] * tint[2], base[3]},
                        .sway = sway,
                        .castsShadow = look.finish.shadow && look.tint.a >= 1 &&
                                       (primitive.material.alphaMode != AlphaMode::Blend || base[3] >= solidAlpha),
                        .bends = pose.has_value()};
            if (look.texture) {
                patch.projection = projectionOf(look) * instance.transform;
            }
            if (patch.indexCount > 0) {
                uses.push_back({&look, bounds, patch, pose.value_or(gl::Float4{})});
            }
        }
    }
    return uses;
}

const Surface* SceneryStock::surfaceOf(const Use& use) {
    const Material& material = use.patch.primitive->material;
    const Finish& finish = use.look->finish;
    Surface surface{.emissive = material.emissive,
                    .alphaMode = material.alphaMode,
                    .alphaCutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0,
                    .doubleSided = material.doubleSided,
                    .unlit = material.unlit || finish.glow,
                    .glows = finish.glow,
                    .flat = use.look->isFlat,
                    .receivesShadow =
                        !use.look->isFlat || finish.shadow || length(use.patch.transform.y) < lowestBackcloth,
                    .flow = {finish.flow.x, finish.flow.y}};
    if (use.look->texture) {
        surface.texture = use.look->texture;
        surface.projected = true;
        // Without the texture that confined it, the glow would cover everything.
        surface.emissive = material.emissiveTexture ? std::array<float, 3>{} : material.emissive;
    } else if (material.texture || material.emissiveTexture) {
        surface.texture = material.texture;
        surface.emissiveTexture = material.emissiveTexture;
        surface.sampling = material.sampling;
        surface.emissiveSampling = material.emissiveSampling;
    }
    if (finish.filter) {
        surface.sampling.filter = surface.emissiveSampling.filter = *finish.filter;
    }
    return &*surfaces_.insert(surface).first;
}

Part SceneryStock::instanceOf(const Use& use) {
    const Patch& patch = use.patch;
    const std::tuple key{patch.primitive, patch.projection.has_value(), patch.bends};
    auto found = shared_.find(key);
    if (found == shared_.end()) {
        const Patch plain{.primitive = patch.primitive,
                          .indexCount = patch.indexCount,
                          .projection = patch.projection ? std::optional(Transform{}) : std::nullopt,
                          .bends = patch.bends};
        const bool isBlended = patch.primitive->material.alphaMode == AlphaMode::Blend;
        const auto order = isBlended ? MeshBuffer::Order::ByEye : MeshBuffer::Order::AsGiven;
        found = shared_.emplace(key, Shared{use.look->model, MeshBuffer(std::array{&plain}, {}, order)}).first;
    }
    return {.geometry = &found->second.geometry,
            .surface = surfaceOf(use),
            .transform = patch.transform,
            .projection = patch.projection.value_or(Transform{}),
            .color = patch.color,
            .opacity = use.look->tint.a,
            .bounds = use.bounds.grown(patch.sway.reach),
            .sway = patch.sway,
            .castsShadow = patch.castsShadow,
            .layer = patch.layer,
            .pose = use.pose};
}

void SceneryStock::cutIntoPieces(const Use& use, std::vector<Piece>& pieces) {
    const Primitive& primitive = *use.patch.primitive;
    Patch patch = use.patch;
    for (; patch.firstIndex < primitive.indices.size(); patch.firstIndex += patch.indexCount) {
        patch.indexCount = std::min(3 * pieceTriangles, primitive.indices.size() - patch.firstIndex);
        Bounds bounds;
        for (const std::uint32_t index : std::span(primitive.indices).subspan(patch.firstIndex, patch.indexCount)) {
            const auto& position = primitive.vertices[index].position;
            bounds = bounds.with(Vec3{position[0], position[1], position[2]});
        }
        pieces.push_back({patch, patch.transform.bounds(bounds).grown(patch.sway.reach), use.look});
    }
}

void SceneryStock::addChunks(std::span<const Piece*> pieces, const Part& like, std::size_t mostTriangles,
                             Chunks& known) {
    Bounds centres;
    std::size_t triangles = 0;
    for (const Piece* piece : pieces) {
        centres = centres.with(piece->bounds.centre());
        triangles += piece->patch.indexCount / 3;
    }
    const Vec3 size = centres.size();
    const auto axis = std::max({&Vec3::x, &Vec3::y, &Vec3::z},
                               [size](auto first, auto second) { return size.*first < size.*second; });
    if (size.*axis > (triangles > mostTriangles ? narrowestChunk : originGrid)) {
        const auto upper = std::ranges::partition(
            pieces, [&](const Piece* piece) { return piece->bounds.centre().*axis < centres.centre().*axis; });
        // Coordinates that are not finite cannot be parted.
        if (!upper.empty() && upper.size() < pieces.size()) {
            addChunks(pieces.first(pieces.size() - upper.size()), like, mostTriangles, known);
            addChunks(pieces.last(upper.size()), like, mostTriangles, known);
            return;
        }
    }

    // Back into the author's order, which decides between faces that lie in one plane.
    std::ranges::sort(pieces);
    if (like.surface->flat) {
        // Their edges are blended, and most cameras look north.
        std::ranges::stable_sort(pieces, {}, [](const Piece* piece) { return piece->bounds.centre().z; });
    }
    Part chunk = like;
    std::vector<const Patch*> patches;
    for (const Piece* piece : pieces) {
        patches.push_back(&piece->patch);
        chunk.bounds = chunk.bounds.with(piece->bounds);
        chunk.castsShadow = chunk.castsShadow || piece->patch.castsShadow;
    }
    const Vec3 origin = nearestGridPoint(centres.centre());
    chunk.transform.origin += origin;
    chunk.bounds = {chunk.bounds.min + like.transform.origin, chunk.bounds.max + like.transform.origin};
    const bool isSorted = !like.surface->flat && mostTriangles == chunkTriangles;
    const MeshBuffer::Order order = isSorted ? MeshBuffer::Order::ByHeading : MeshBuffer::Order::AsGiven;
    const auto suits = [&](const Chunk& other) {
        return other.origin == origin && other.order == order &&
               std::ranges::equal(other.patches, patches,
                                  [](const Patch& a, const Patch* b) { return valuesOfPatch(a) == valuesOfPatch(*b); });
    };
    const auto make = [&] {
        auto made =
            std::make_shared<Chunk>(Chunk{.origin = origin, .order = order, .geometry = {patches, origin, order}});
        for (const Piece* piece : pieces) {
            made->patches.push_back(piece->patch);
            made->models.insert(piece->look->model);
        }
        return made;
    };
    chunk.geometry =
        &chunks_.emplace_back(known.get({patches[0]->primitive, patches[0]->firstIndex}, suits, make))->geometry;
    fixed_.push_back(chunk);
}

} // namespace diorama
