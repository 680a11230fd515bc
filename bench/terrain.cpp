#include "terrain.h"

#include "course.h"

#include <fmt/core.h>

#include <bit>

namespace diorama {

void writeTerrain(const TempFolder& folder, double side, std::uint32_t cells) {
    std::string bytes;
    const auto append = [&](const auto& values) {
        const auto raw = std::bit_cast<std::array<char, sizeof values>>(values);
        bytes.append(raw.data(), raw.size());
    };
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const double x = side * column / cells - side / 2;
            const double z = side * row / cells - side / 2;
            append(std::array{static_cast<float>(x), static_cast<float>(course::groundHeight(x, z)),
                              static_cast<float>(z)});
        }
    }
    const std::size_t pointBytes = bytes.size();
    for (std::uint32_t cell = 0; cell < cells * cells; ++cell) {
        const std::uint32_t near = cell + cell / cells;
        const std::uint32_t far = near + cells + 1;
        append(std::array{near, far, near + 1, near + 1, far, far + 1});
    }
    folder.write("ground.bin", bytes);
    folder.write("ground.gltf", fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}],
        "nodes": [{{"mesh": 0}}], "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}],
        "buffers": [{{"uri": "ground.bin", "byteLength": {0}}}], "bufferViews": [{{"buffer": 0, "byteLength": {0}}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": {1}}},
                      {{"bufferView": 0, "componentType": 5125, "type": "SCALAR", "count": {2}, "byteOffset": {3}}}]}})",
                                            bytes.size(), (cells + 1) * (cells + 1), 6 * cells * cells, pointBytes));
}

} // namespace diorama
