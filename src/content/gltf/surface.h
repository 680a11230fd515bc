#pragma once

#include "content/gltf/document.h"
#include "content/model.h"

namespace diorama::gltf {

/// A material, and how a primitive's vertices find their place on its texture.
struct Surface {
    Material material;
    /// The n of TEXCOORD_n.
    std::size_t uvSet = 0;
    /// Acts on (u, v, 0).
    Transform uvTransform;
};

/// glTF's default material if `reference` is absent.
[[nodiscard]] Surface readSurface(Document& document, const JsonValue& reference);

} // namespace diorama::gltf
