#pragma once

#include "content/gltf/document.h"
#include "content/model.h"

#include <optional>
#include <vector>

namespace diorama::gltf {

/// The file's nodes as a checked forest, and which of them are in its scene.
struct Hierarchy {
    struct Entry {
        std::optional<std::size_t> parent;
        Trs rest;
        Transform local;
        Transform global;
        /// Its place in `scene`, and so in the model.
        std::optional<std::size_t> sceneIndex;
    };

    /// In the order of the file. Joints need not be in the scene, so every node is here.
    std::vector<Entry> nodes;
    /// Indices into `nodes`, parents first.
    std::vector<std::size_t> scene;
};

/// The scene is the file's default one, or else its first; a file without scenes shows all its nodes.
[[nodiscard]] Hierarchy readHierarchy(const Document& document);

} // namespace diorama::gltf
