#pragma once

#include "content/model.h"
#include "render/floats.h"
#include "render/ink/solidity.h"

namespace diorama {

/// The edges of a mesh that may be inked from some point of view.
struct Edges {
    /// With `bends`, they are found for a mesh that its rig will bend.
    Edges(const Mesh& mesh, Solidity& solidity, bool bends = false);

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

    /// An edge of a mesh that bends, by places in `points`.
    struct Hinge {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        /// The third corner of the face on each side, and the sign that makes `(to - from) × (corner - from)` its
        /// normal.
        std::array<std::uint32_t, 2> corners{};
        std::array<float, 2> signs{};
    };

    /// One of the vertices that lie at a point of a mesh that bends.
    struct Point {
        const Bending* bending = nullptr;
        std::uint32_t vertex = 0;
    };

    /// At rest.
    std::vector<Edge> edges;
    /// One for each edge if the mesh bends, and otherwise none.
    std::vector<Hinge> hinges;
    std::vector<Point> points;
    std::vector<Cluster> clusters;
};

} // namespace diorama
