#include "render/ink/solidity.h"

#include "render/images/decode.h"
#include "render/scenery/stock.h"

#include <cmath>

namespace diorama {
namespace {

int texelAt(double coordinate, TextureWrap wrap, int texels) {
    if (wrap == TextureWrap::Repeat) {
        coordinate -= std::floor(coordinate);
    } else if (wrap == TextureWrap::Mirror) {
        coordinate = std::abs(coordinate - 2 * std::round(coordinate / 2));
    }
    return static_cast<int>(std::clamp(coordinate * texels, 0.0, texels - 1.0));
}

} // namespace

bool Solidity::isSolidAlong(const Primitive& primitive, std::size_t corner) {
    const Material& material = primitive.material;
    if (material.alphaMode == AlphaMode::Opaque) {
        return true;
    }
    const auto vertex = [&](std::size_t step) -> const Vertex& {
        return primitive.vertices[primitive.indices[corner - corner % 3 + (corner + step) % 3]];
    };
    if (material.baseColor[3] * std::min(vertex(0).color[3], vertex(1).color[3]) < solidAlpha) {
        return false;
    }
    if (!material.texture) {
        return true;
    }
    const Mask& mask = maskOf(material.texture);
    return std::ranges::all_of(std::array{0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95}, [&](double along) {
        // A little way into the triangle, since its very edge may lie on a neighbour in the texture.
        const auto place = [&](std::size_t axis) {
            const double onSide = std::lerp(vertex(0).uv[axis], vertex(1).uv[axis], along);
            return std::lerp(onSide, vertex(2).uv[axis], 0.02);
        };
        const std::size_t row = texelAt(place(1), material.sampling.wrapV, mask.height);
        return mask.isSolid[row * mask.width + texelAt(place(0), material.sampling.wrapU, mask.width)];
    });
}

const Solidity::Mask& Solidity::maskOf(const ImageRef& texture) {
    const auto [known, isNew] = masks_.try_emplace(texture);
    if (isNew) {
        // Whoever draws the texture reports its faults.
        Diagnostics faults;
        const Pixels pixels = decodeImage(*texture, 1, Alpha::Straight, faults);
        known->second = {pixels.width, pixels.height};
        for (const Pixel& pixel : pixels.data) {
            known->second.isSolid.push_back(static_cast<float>(pixel[3]) >= 255 * solidAlpha);
        }
    }
    return known->second;
}

} // namespace diorama
