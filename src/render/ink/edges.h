#pragma once

#include "content/model.h"
#include "render/floats.h"
#include "render/ink/solidity.h"

namespace diorama {

/// The edges of a mesh that may be inked from some point of view.
struct Edges {
    Edges(const Mesh& mesh, Solidity& solidity);

    struct Edge {
        Float3 from;
        Float3 to;
        /// Of the faces on its two sides. An open edge has its one face's, and that reversed.
        Float3 firstNormal;
        Float3 secondNormal;
        /// It is inked whenever one of the faces shows, and not only as part of a silhouette.
        bool isSharp = false;
        /// The open edge of a face that vanishes from behind.
        bool isOneSided = false;
    };

    /// Some neighbouring edges of one connected thing.
    struct Cluster {
        std::size_t first = 0;
        std::size_t end = 0;
        Bounds bounds;
        /// About how thick the whole thing is. What is thin on the screen would be all ink.
        double girth = 0;
    };

    std::vector<Edge> edges;
    std::vector<Cluster> clusters;
};

} // namespace diorama
