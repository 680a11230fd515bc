#pragma once

#include "render/images/textures.h"
#include "render/scenery/stock.h"

namespace diorama {

class SurfaceTextures {
public:
    SurfaceTextures(Textures& textures, int anisotropy);

    void expect(const Surface& surface);
    /// Its texture goes to unit 0, and its emissive texture to unit 1.
    void bind(const Surface& surface);
    /// Whether its texture is translucent, beyond the smoothing of its edges.
    [[nodiscard]] bool isSeeThrough(const Surface& surface);

private:
    [[nodiscard]] GLuint samplerFor(const Sampling& sampling);

    Textures& textures_;
    int anisotropy_;
    std::map<Sampling, gl::Sampler> samplers_;
};

} // namespace diorama
