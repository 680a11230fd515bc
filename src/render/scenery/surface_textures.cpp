#include "render/scenery/surface_textures.h"

namespace diorama {

SurfaceTextures::SurfaceTextures(Textures& textures, int anisotropy)
    : textures_(textures),
      anisotropy_(gl::hasAnisotropy() ? std::min(anisotropy, gl::integer(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT)) : 1) {}

void SurfaceTextures::expect(const Surface& surface) {
    if (surface.emissiveTexture) {
        textures_.expectWhole(surface.emissiveTexture, false);
    }
    if (surface.texture) {
        textures_.expectWhole(surface.texture, surface.alphaMode != AlphaMode::Opaque);
    }
}

void SurfaceTextures::bind(const Surface& surface) {
    // Making a texture disturbs unit 0, so that is bound last.
    if (surface.emissiveTexture) {
        gl::bindTexture(1, textures_.whole(surface.emissiveTexture, false).texture.id(),
                        samplerFor(surface.emissiveSampling));
    }
    if (surface.texture) {
        const Picture& picture = textures_.whole(surface.texture, surface.alphaMode != AlphaMode::Opaque);
        gl::bindTexture(0, picture.texture.id(), samplerFor(surface.sampling));
    }
}

bool SurfaceTextures::isSeeThrough(const Surface& surface) {
    return surface.texture && surface.alphaMode != AlphaMode::Opaque &&
           textures_.whole(surface.texture, true).isSeeThrough;
}

GLuint SurfaceTextures::samplerFor(const Sampling& sampling) {
    const auto [found, isNew] = samplers_.try_emplace(sampling);
    const GLuint sampler = found->second.id();
    if (isNew) {
        constexpr std::array wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
        const bool nearest = sampling.filter == TextureFilter::Nearest;
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wraps[static_cast<std::size_t>(sampling.wrapU)]);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wraps[static_cast<std::size_t>(sampling.wrapV)]);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
        // Blending two mipmaps doubles the reads, so it comes with the costlier setting.
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                            anisotropy_ > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
        if (anisotropy_ > 1 && !nearest) {
            glSamplerParameteri(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy_);
        }
    }
    return sampler;
}

} // namespace diorama
