#include "content/gltf/surface.h"

#include "base/angles.h"
#include "base/text.h"

#include <fmt/core.h>

#include <numbers>

namespace diorama::gltf {
namespace {

/// Far brighter than a screen shows, and far from overflowing a float.
constexpr double brightest = 10'000;

template <std::size_t Size>
std::array<float, Size> toColor(const std::array<double, Size>& channels, double strength = 1) {
    std::array<float, Size> color{};
    for (std::size_t i = 0; i < Size; ++i) {
        color[i] = static_cast<float>(std::clamp(channels[i] * strength, 0.0, brightest));
    }
    return color;
}

AlphaMode readAlphaMode(const JsonValue& json) {
    const std::string_view mode = json.text("OPAQUE");
    if (mode == "MASK") {
        return AlphaMode::Mask;
    }
    if (mode == "BLEND") {
        return AlphaMode::Blend;
    }
    if (mode != "OPAQUE") {
        json.fail(fmt::format("must be OPAQUE, MASK or BLEND, not {}", inQuotes(mode)));
    }
    return AlphaMode::Opaque;
}

TextureWrap readWrap(const JsonValue& json) {
    switch (json.whole()) {
    case 33071:
        return TextureWrap::Clamp;
    case 33648:
        return TextureWrap::Mirror;
    default:
        return TextureWrap::Repeat;
    }
}

Sampling readSampler(const JsonValue& sampler) {
    constexpr std::size_t nearest = 9728;
    return {readWrap(sampler["wrapS"]), readWrap(sampler["wrapT"]),
            sampler["magFilter"].whole() == nearest ? TextureFilter::Nearest : TextureFilter::Linear};
}

Transform readUvTransform(const JsonValue& json) {
    const auto offset = json["offset"].numbers<2>({0, 0});
    const auto scale = json["scale"].numbers<2>({1, 1});
    const double turns = std::fmod(json["rotation"].number() / (2 * std::numbers::pi), 1);
    const auto [sine, cosine] = sinCos(turns * 360);
    return {.x = Vec3{cosine, -sine, 0} * scale[0],
            .y = Vec3{sine, cosine, 0} * scale[1],
            .origin = {offset[0], offset[1], 0}};
}

/// Returns the image that `use` names, and fills in how it is read.
ImageRef readTexture(Document& document, const JsonValue& use, Sampling& sampling, Mapping& mapping) {
    if (!use) {
        return nullptr;
    }
    const JsonValue& texture = document.follow("textures", use.at("index"));
    if (!texture["source"]) {
        document.warn("a texture has no PNG or JPEG image, and is left out");
        return nullptr;
    }
    const JsonValue& sampler = texture["sampler"];
    sampling = readSampler(sampler ? document.follow("samplers", sampler) : sampler);

    const JsonValue& transform = use["extensions"]["KHR_texture_transform"];
    mapping = {transform["texCoord"].whole(use["texCoord"].whole()), readUvTransform(transform)};
    return document.image(texture["source"]);
}

} // namespace

Surface readSurface(Document& document, const JsonValue& reference) {
    Surface surface;
    if (!reference) {
        return surface;
    }
    const JsonValue& json = document.follow("materials", reference);
    const JsonValue& extensions = json["extensions"];
    Material& material = surface.material;
    material.alphaMode = readAlphaMode(json["alphaMode"]);
    material.alphaCutoff = static_cast<float>(std::clamp(json["alphaCutoff"].number(0.5), 0.0, 2.0));
    material.doubleSided = json["doubleSided"].flag();
    material.unlit = static_cast<bool>(extensions["KHR_materials_unlit"]);

    if (!material.unlit) {
        const double strength = extensions["KHR_materials_emissive_strength"]["emissiveStrength"].number(1);
        material.emissive = toColor(json["emissiveFactor"].numbers<3>({0, 0, 0}), strength);
        material.emissiveTexture =
            readTexture(document, json["emissiveTexture"], material.emissiveSampling, surface.emissiveMapping);
    }

    const JsonValue& metallic = json["pbrMetallicRoughness"];
    const JsonValue& glossy = extensions["KHR_materials_pbrSpecularGlossiness"];
    material.baseColor =
        toColor((glossy ? glossy["diffuseFactor"] : metallic["baseColorFactor"]).numbers<4>({1, 1, 1, 1}));
    material.texture = readTexture(document, glossy ? glossy["diffuseTexture"] : metallic["baseColorTexture"],
                                   material.sampling, surface.mapping);
    if (!material.texture) {
        surface.mapping = surface.emissiveMapping;
    }
    return surface;
}

} // namespace diorama::gltf
