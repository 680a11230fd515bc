#pragma once

#include "render/gl/program.h"
#include "render/images/textures.h"
#include "render/light/lighting.h"

namespace diorama {

/// Draws the paper characters, far to near, hidden by scenery that stands in front of them but never cut by scenery
/// that they stand beside.
class CutoutPainter {
public:
    CutoutPainter(Textures& textures, Diagnostics& faults);

    /// Sends for the pictures that those in sight, or nearly so, are likely to show next.
    void expect(std::span<const Cutout> cutouts, const Lens& lens);
    /// Writes only the depth and the stencil of those that can be seen through. Returns the number of draw calls.
    int markSeeThrough(std::span<const Cutout> cutouts, const Lens& lens, const Lighting& lighting,
                       GLuint sceneryDepth);
    /// `sceneryDepth` is a texture of the opaque scenery's depth. Returns the number of draw calls.
    int draw(std::span<const Cutout> cutouts, const Lens& lens, const Lighting& lighting, GLuint sceneryDepth);

private:
    struct Figure {
        Sprite sprite;
        /// Roughly what its outlines take.
        [[nodiscard]] static std::size_t bytes() { return 16'000; }
    };

    [[nodiscard]] const Sprite& spriteOf(const Cutout& cutout);
    /// Returns the number of draw calls.
    int drawOne(const Cutout& cutout, const Lens& lens, const RoomLight& light, bool onlyMarks);

    Textures& textures_;
    /// Of the lens that was last given to `expect`.
    int screenHeight_ = 1;
    gl::Program clear_;
    gl::Program covered_;
    gl::Quads quads_;
    /// By colour, radius, height and expression.
    RecentCache<std::tuple<gl::Float4, double, double, bool>, Figure> figures_{std::size_t{8} << 20U};
};

} // namespace diorama
