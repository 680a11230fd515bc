#include "content/gltf/read_model.h"

#include "base/files.h"
#include "base/text.h"
#include "content/gltf/animations.h"
#include "content/gltf/container.h"
#include "content/gltf/scene.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

constexpr std::array<std::string_view, 7> supportedExtensions{"KHR_lights_punctual",
                                                              "EXT_mesh_gpu_instancing",
                                                              "KHR_materials_emissive_strength",
                                                              "KHR_materials_pbrSpecularGlossiness",
                                                              "KHR_materials_unlit",
                                                              "KHR_mesh_quantization",
                                                              "KHR_texture_transform"};

std::string messageOf(const Diagnostic& fault) {
    const SourceLocation& where = fault.where;
    const std::string position = where.line > 0 ? fmt::format(":{}:{}", where.line, where.column) : "";
    return fmt::format("{}{}: {}{}{}", where.file, position, where.within, where.within.empty() ? "" : ": ",
                       fault.message);
}

void checkSupport(gltf::Document& document) {
    const JsonValue& root = document.root();
    if (!root.isObject() || !root["asset"]) {
        root.fail(R"(this is not a glTF file: it has no "asset")");
    }
    if (const JsonValue& version = root["asset"].at("version"); split(version.text(), '.').front() != "2") {
        version.fail(fmt::format("this is glTF version {}; export it as glTF 2.0", inQuotes(version.text())));
    }
    for (const JsonValue& extension : root["extensionsRequired"].items()) {
        const std::string_view name = extension.text();
        if (std::ranges::find(supportedExtensions, name) != supportedExtensions.end()) {
            continue;
        }
        // Whoever's it is, such an extension leaves the plain material in place beneath it.
        if (!name.contains("_materials_")) {
            extension.fail(
                fmt::format("the extension {} is not supported; export the model without it", inQuotes(name)));
        }
        document.warn(
            fmt::format("the extension {} is not supported, so its materials are drawn plain", inQuotes(name)));
    }
}

Model readDocument(gltf::Document& document) {
    checkSupport(document);
    const gltf::Hierarchy hierarchy = gltf::readHierarchy(document);
    Model model = gltf::readScene(document, hierarchy);
    gltf::readAnimations(document, hierarchy, model);
    if (model.nodes.empty()) {
        document.warn("its scene is empty");
    }
    return model;
}

std::expected<Model, std::string> readChunks(const GameFolder& folder, const std::string& name, gltf::Chunks chunks,
                                             std::vector<std::string>& warnings) {
    auto read = readJson(chunks.json, name, [&](const JsonValue& root) {
        gltf::Document document(folder, name, root, chunks.binary);
        Model model = readDocument(document);
        for (const std::string& warning : document.warnings()) {
            warnings.push_back(fmt::format("{}: {}", name, warning));
        }
        return model;
    });
    if (read) {
        return std::move(*read);
    }
    // Nobody can open a binary file at a line, and the start of the file says nothing.
    SourceLocation& where = read.error().where;
    if (!chunks.binary.empty() || (where.line == 1 && where.column == 1)) {
        where.line = 0;
    }
    return std::unexpected(messageOf(read.error()));
}

/// In any encoding of text.
bool looksLikeJson(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first != std::string_view::npos && bytes[first] == '{';
}

} // namespace

std::expected<Model, std::string> readModel(const GameFolder& folder, const std::string& name,
                                            std::vector<std::string>& warnings) {
    const auto refuse = [&name](std::string_view cause) { return std::unexpected(fmt::format("{}: {}", name, cause)); };
    auto bytes = folder.readBytes(name);
    if (!bytes) {
        return refuse(bytes.error());
    }
    if (gltf::isGlb(*bytes)) {
        const auto chunks = gltf::splitGlb(*bytes);
        return chunks ? readChunks(folder, name, *chunks, warnings) : refuse(chunks.error());
    }
    if (bytes->starts_with("version https://git-lfs")) {
        return refuse(R"(this is only a Git LFS pointer to the model; run "git lfs pull")");
    }
    if (!looksLikeJson(*bytes)) {
        return refuse(bytes->empty() ? "the file is empty" : "this is not a glTF file; export it as .glb or .gltf");
    }
    // Embedded data can make it hundreds of megabytes, so the bytes are let go.
    const auto text = decodeText(std::exchange(*bytes, {}), name);
    return text ? readChunks(folder, name, {*text}, warnings) : std::unexpected(messageOf(text.error()));
}

} // namespace diorama
