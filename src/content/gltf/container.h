#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

/// The encodings round a glTF file's JSON: the binary container, and the URIs of its data.
namespace diorama::gltf {

struct Chunks {
    std::string_view json;
    std::string_view binary;
};

/// Up to four bytes as one number.
[[nodiscard]] inline std::uint32_t littleEndian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        value |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    }
    return value;
}

[[nodiscard]] bool isGlb(std::string_view bytes);
/// The error is a cause, without the file's name.
[[nodiscard]] std::expected<Chunks, std::string> splitGlb(std::string_view bytes);

/// Leaves a "%" that starts no escape as it is.
[[nodiscard]] std::string percentDecoded(std::string_view uri);
/// The bytes of a "data:" URI, unless it is damaged.
[[nodiscard]] std::optional<std::string> decodeDataUri(std::string_view uri);

} // namespace diorama::gltf
