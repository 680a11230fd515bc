#pragma once

#include "render/gl/program.h"
#include "render/images/textures.h"
#include "render/renderer.h"
#include "render/scenery/stock.h"

#include <map>
#include <string>

namespace diorama {

/// Lights and colours scenery. Each mix of features is compiled apart, because software GL pays for every branch.
class SurfaceShader {
public:
    /// What each instance gives the shader: the rows of its transform and of its projection, and its colour.
    using Instance = std::array<gl::Float4, 7>;
    [[nodiscard]] static Instance instanceOf(const Part& part, Vec3 eye);

    SurfaceShader(Textures& textures, const RenderSettings& settings, Diagnostics& faults);

    void use(const Surface& surface, double brightness, double opacity);

private:
    [[nodiscard]] GLuint samplerFor(const Surface& surface);

    Textures& textures_;
    int anisotropy_;
    bool lightsEachPixel_;
    Diagnostics& faults_;
    std::map<std::string, gl::Program> programs_;
    std::map<std::tuple<TextureWrap, TextureWrap, TextureFilter>, gl::Sampler> samplers_;
};

} // namespace diorama
