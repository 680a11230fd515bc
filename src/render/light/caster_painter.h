#pragma once

#include "render/gl/program.h"
#include "render/scenery/stock.h"
#include "render/scenery/surface_textures.h"

namespace diorama {

/// Draws the depth of scenery as the sun sees it.
class CasterPainter {
public:
    CasterPainter(SurfaceTextures& textures, Diagnostics& faults) : textures_(textures), faults_(faults) {}

    /// `toTexture` takes the map to the unit cube. Returns the number of draw calls.
    int draw(std::vector<const Part*> parts, const Transform& toTexture);

private:
    void use(const Surface& surface, bool bends);

    SurfaceTextures& textures_;
    Diagnostics& faults_;
    /// By whether it is masked, and whether it bends.
    std::map<std::pair<bool, bool>, gl::Program> programs_;
    gl::Buffer instances_;
};

} // namespace diorama
