#include "render/scenery/surface_shader.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr std::string_view lighting = R"(
vec3 lightOn(vec3 normal) {
    if (!LIT) {
        return vec3(1.0);
    }
    // A quick step out of the shade gives a painted look; the long rise after it keeps forms round.
    // Level ground under the default sun comes to 1.
    float facing = max(dot(normal, uTowardsSun.xyz), 0.0) / sin(radians(55.0));
    float sun = 0.24 * smoothstep(0.0, 0.15, facing) + 0.38 * facing * (1.0 + facing);
    // Brightest from above, and unequal sideways, so that two walls in shade still differ.
    float fill = 0.76 + 0.24 * normal.y + 0.1 * (normal.z * normal.z - normal.x * normal.x);
    return uSunlight.rgb * sun + uAmbient.rgb * fill;
}
)";

constexpr std::string_view vertexShader = R"(
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aTextureSpot;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec3 aNormal;
layout(location = 4) in mat3x4 aTransformRows;
layout(location = 7) in mat3x4 aProjectionRows;
layout(location = 10) in vec4 aTint;
out vec3 vOffset;
out vec3 vTextureSpot;
out vec4 vColor;
out vec3 vNormal;
out vec3 vFront;
out vec3 vBack;

// The sRGB curve, carried on above 1 because a texture has yet to darken it.
vec3 displayed(vec3 light) {
    return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

void main() {
    vOffset = vec4(aPosition, 1.0) * aTransformRows;
    vTextureSpot = PROJECTED ? vec4(aTextureSpot, 1.0) * aProjectionRows : aTextureSpot;
    vColor = aColor * aTint;
    mat3 rows = mat3(aTransformRows);
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    vNormal = normalize(aNormal * cofactors) * (dot(rows[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    vFront = displayed(vColor.rgb * lightOn(vNormal));
    vBack = displayed(vColor.rgb * lightOn(-vNormal));
    gl_Position = toClip(vOffset);
}
)";

constexpr std::string_view fragmentShader = R"(
in vec3 vOffset;
in vec3 vTextureSpot;
in vec4 vColor;
in vec3 vNormal;
in vec3 vFront;
in vec3 vBack;
uniform vec4 uEmissive;
// Brightness, opacity and the mask's cutoff.
uniform vec4 uShowing;

// Along the axis nearest to the triangle's own normal, so that no triangle has a seam; upright and unmirrored.
vec2 projected(vec3 spot) {
    vec3 facing = cross(dFdx(spot), dFdy(spot));
    // The uneven weights settle ties, as on a ramp of 45 degrees.
    vec3 weight = abs(facing) * vec3(1.0, 1.1, 1.05);
    if (weight.y >= max(weight.x, weight.z)) {
        return spot.xz;
    }
    return vec2(weight.x > weight.z ? -spot.z * sign(facing.x) : spot.x * sign(facing.z), -spot.y);
}

void main() {
    vec2 uv = PROJECTED ? projected(vTextureSpot) : vTextureSpot.xy;
    vec4 texel = TEXTURED ? texture(uTexture0, uv) : vec4(1.0);
    if (MASKED || BLENDED) {
        texel.rgb /= max(texel.a, 0.002);
    }
    bool fromBehind = DOUBLE_SIDED && !gl_FrontFacing;
    vec3 display;
    if (LIT_AT_VERTICES) {
        // The sRGB curve is nearly a power, so the product of two displayed colours is nearly the displayed product.
        display = min(texel.rgb * (fromBehind ? vBack : vFront), 1.0) * uShowing.x;
    } else {
        vec3 light = vColor.rgb * toLight(texel.rgb) * lightOn(normalize(fromBehind ? -vNormal : vNormal));
        vec3 glow = !GLOWS ? vec3(0.0) : uEmissive.rgb * (GLOW_TEXTURED ? toLight(texture(uTexture1, uv).rgb) : vec3(1.0));
        display = mix(toDisplay(glow), toDisplay(light + glow), uShowing.x);
    }
    float alpha = vColor.a * texel.a;
    if (MASKED && alpha < uShowing.z) {
        discard;
    }
    result = vec4(fogged(display, vOffset), 1.0) * (BLENDED ? alpha * uShowing.y : uShowing.y);
}
)";

std::string definesFor(const Surface& surface, bool lightsEachPixel) {
    const bool glows = surface.emissive != std::array<float, 3>{};
    const std::array<std::pair<std::string_view, bool>, 9> features{{
        {"TEXTURED", surface.texture != nullptr},
        {"PROJECTED", surface.projected},
        {"MASKED", surface.alphaMode == AlphaMode::Mask},
        {"BLENDED", surface.alphaMode == AlphaMode::Blend},
        {"LIT", !surface.unlit},
        {"DOUBLE_SIDED", surface.doubleSided},
        {"LIT_AT_VERTICES", !lightsEachPixel && !glows},
        {"GLOWS", glows},
        {"GLOW_TEXTURED", surface.emissiveTexture != nullptr},
    }};
    std::string defines;
    for (const auto& [name, on] : features) {
        defines += fmt::format("#define {} {}\n", name, on);
    }
    return defines;
}

} // namespace

SurfaceShader::Instance SurfaceShader::instanceOf(const Part& part, Vec3 eye) {
    Transform fromEye = part.transform;
    fromEye.origin -= eye;
    const auto row = [](const Transform& t, double Vec3::* axis) {
        return gl::pack(t.x.*axis, t.y.*axis, t.z.*axis, t.origin.*axis);
    };
    return {row(fromEye, &Vec3::x),
            row(fromEye, &Vec3::y),
            row(fromEye, &Vec3::z),
            row(part.projection, &Vec3::x),
            row(part.projection, &Vec3::y),
            row(part.projection, &Vec3::z),
            part.color};
}

SurfaceShader::SurfaceShader(Textures& textures, const RenderSettings& settings, Diagnostics& faults)
    : textures_(textures),
      anisotropy_(epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")
                      ? std::min(settings.anisotropy, gl::integer(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT))
                      : 1),
      lightsEachPixel_(settings.lightsEachPixel), faults_(faults) {}

void SurfaceShader::use(const Surface& surface, double brightness, double opacity) {
    const std::string defines = definesFor(surface, lightsEachPixel_);
    auto found = programs_.find(defines);
    if (found == programs_.end()) {
        const auto source = [&](std::string_view stage) { return fmt::format("{}{}{}", defines, lighting, stage); };
        found = programs_.try_emplace(defines, source(vertexShader), source(fragmentShader), faults_).first;
    }
    const gl::Program& program = found->second;
    program.use();
    program.set("uEmissive", {surface.emissive[0], surface.emissive[1], surface.emissive[2], 0});
    program.set("uShowing", gl::pack(brightness, opacity, surface.alphaCutoff, 0));
    // Making a texture disturbs unit 0, so that is bound last.
    if (surface.emissiveTexture) {
        gl::bindTexture(1, textures_.whole(surface.emissiveTexture, false).texture.id(), samplerFor(surface));
    }
    if (surface.texture) {
        const Picture& picture = textures_.whole(surface.texture, surface.alphaMode != AlphaMode::Opaque);
        gl::bindTexture(0, picture.texture.id(), samplerFor(surface));
    }
}

GLuint SurfaceShader::samplerFor(const Surface& surface) {
    const auto [found, isNew] = samplers_.try_emplace({surface.wrapU, surface.wrapV, surface.filter});
    const GLuint sampler = found->second.id();
    if (isNew) {
        constexpr std::array wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
        const bool nearest = surface.filter == TextureFilter::Nearest;
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wraps[static_cast<std::size_t>(surface.wrapU)]);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wraps[static_cast<std::size_t>(surface.wrapV)]);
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
