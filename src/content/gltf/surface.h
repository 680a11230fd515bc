#pragma once

#include "content/gltf/document.h"
#include "content/model.h"

namespace diorama::gltf {

/// How a primitive's vertices find their place on a texture.
struct Mapping {
    /// The n of TEXCOORD_n.
    std::size_t uvSet = 0;
    /// Acts on (u, v, 0).
    Transform transform;

    bool operator==(const Mapping&) const = default;
};

struct Surface {
    Material material;
    Mapping mapping;
    Mapping emissiveMapping;
};

/// glTF's default material if `reference` is absent.
[[nodiscard]] Surface readSurface(Document& document, const JsonValue& reference);

} // namespace diorama::gltf
