#pragma once

#include "content/pose.h"
#include "render/gl/program.h"
#include "render/ink/edges.h"
#include "render/kept_while_alive.h"
#include "render/wind.h"

namespace diorama {

/// Inks the silhouettes and the sharp edges of scenery and models.
///
/// The CPU picks the edges for each view and makes each a thin strip with soft sides. That touches few pixels, which
/// matters on software GL, and also hides the steps of the edges beneath.
class InkPainter {
public:
    explicit InkPainter(Diagnostics& faults);

    /// Picks the lines to draw, and returns how many. It asks nothing of the driver, which can work meanwhile.
    std::size_t trace(const Frame& frame, const Lens& lens, bool skinsHaveRims);
    /// `sceneryDepth` is a texture of the opaque scenery's depth. Returns the number of draw calls.
    int draw(Color ink, GLuint sceneryDepth);

private:
    /// One appearance of a mesh.
    struct Subject {
        const Edges* edges = nullptr;
        Transform transform;
        Bounds bounds;
        Sway sway;
        std::uint32_t group = 0;
        std::optional<Bend> bend;
    };
    /// The attributes of the vertex shader.
    using Corner = std::array<Float3, 4>;
    class Pen;

    struct Known {
        /// Keeps the address in the key from being reused.
        std::shared_ptr<const Model> model;
        Edges edges;
    };
    /// The edges of one backdrop, and of the models that are placed in front of it.
    struct EdgeStock {
        explicit EdgeStock(const Backdrop* backdrop);
        void addSubjects(const PlacedLook& placed, std::uint32_t group, std::vector<Subject>& subjects);

        /// By mesh, and whether it bends.
        std::map<std::pair<const Mesh*, bool>, std::shared_ptr<const Known>> known;
        Solidity solidity;
        std::vector<Subject> fixed;
    };

    gl::Program program_;
    gl::VertexArray array_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    std::size_t indexedLines_ = 0;
    KeptWhileAlive<Backdrop, EdgeStock> stocks_;
    std::vector<Corner> corners_;
};

} // namespace diorama
