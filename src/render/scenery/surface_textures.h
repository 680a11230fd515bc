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

private:
    [[nodiscard]] GLuint samplerFor(const Surface& surface);

    Textures& textures_;
    int anisotropy_;
    std::map<std::tuple<TextureWrap, TextureWrap, TextureFilter>, gl::Sampler> samplers_;
};

} // namespace diorama
