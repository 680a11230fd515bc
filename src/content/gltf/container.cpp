#include "content/gltf/container.h"

#include "base/base64.h"

#include <fmt/core.h>

#include <array>
#include <charconv>

namespace diorama::gltf {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t headerBytes = 12;
constexpr std::size_t chunkHeaderBytes = 8;

} // namespace

bool isGlb(std::string_view bytes) {
    return bytes.starts_with("glTF");
}

std::expected<Chunks, std::string> splitGlb(std::string_view bytes) {
    if (bytes.size() < headerBytes) {
        return std::unexpected("the file is cut short");
    }
    if (const std::uint32_t version = littleEndian(bytes.substr(4, 4)); version != 2) {
        return std::unexpected(fmt::format("this is glTF version {}; export it as glTF 2.0", version));
    }
    const std::size_t length = littleEndian(bytes.substr(8, 4));
    if (length > bytes.size()) {
        return std::unexpected(fmt::format("the file is cut short: it has {} of its {} bytes", bytes.size(), length));
    }

    Chunks chunks;
    for (std::size_t at = headerBytes; at + chunkHeaderBytes <= length;) {
        const std::size_t size = littleEndian(bytes.substr(at, 4));
        const std::string_view type = bytes.substr(at + 4, 4);
        at += chunkHeaderBytes;
        if (size > length - at) {
            return std::unexpected("the file is damaged: a chunk runs past its end");
        }
        if (type == "JSON" && chunks.json.empty()) {
            chunks.json = bytes.substr(at, size);
        } else if (type == "BIN\0"sv && chunks.binary.empty()) {
            chunks.binary = bytes.substr(at, size);
        }
        at += size;
    }
    if (chunks.json.empty()) {
        return std::unexpected("the file is damaged: it has no JSON chunk");
    }
    return chunks;
}

std::string percentDecoded(std::string_view uri) {
    std::string decoded;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = 0;
        if (uri[i] == '%' && i + 2 < uri.size() &&
            std::from_chars(uri.data() + i + 1, uri.data() + i + 3, byte, 16).ptr == uri.data() + i + 3) {
            decoded += static_cast<char>(byte);
            i += 2;
        } else {
            decoded += uri[i];
        }
    }
    return decoded;
}

std::optional<std::string> decodeDataUri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view data = uri.substr(comma + 1);
    if (!uri.substr(0, comma).ends_with(";base64")) {
        return percentDecoded(data);
    }
    return data.contains('%') ? decodeBase64(percentDecoded(data)) : decodeBase64(data);
}

} // namespace diorama::gltf
