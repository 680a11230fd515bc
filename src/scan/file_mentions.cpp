#include "scan/file_mentions.h"

#include "base/files.h"
#include "base/text.h"
#include "content/gltf/container.h"
#include "content/json_value.h"
#include "content/kits/kit.h"
#include "content/load/toml.h"
#include "content/svg_file.h"
#include "dialogue/compiler/compiler.h"
#include "dialogue/script.h"
#include "script/lua/lexer.h"

namespace diorama {
namespace {

/// Calls `visit` with each value in a tree, and the key that it stands under.
void forEachValue(const Node& node, std::string_view key, const auto& visit) {
    visit(node, key);
    if (const auto* table = node.as<Node::Table>()) {
        for (const NodeEntry& entry : *table) {
            forEachValue(entry.node, entry.key, visit);
        }
    } else if (const auto* list = node.as<Node::List>()) {
        for (const Node& element : *list) {
            forEachValue(element, key, visit);
        }
    }
}

void addStrings(const Node& root, std::vector<std::string>& strings) {
    forEachValue(root, "", [&](const Node& node, std::string_view /*key*/) {
        // Most values are ids and the like, which cannot be the name of a file.
        if (const auto* text = node.as<std::string>();
            text != nullptr && text->find_first_of("./") != std::string::npos) {
            strings.push_back(*text);
        }
    });
}

FileMentions mentionsInToml(const GameFolder& folder, const std::string& name) {
    FileMentions mentions;
    Diagnostics ignored;
    const Node root = readToml(folder, name, ignored).value_or(Node());
    const bool isGame = name == "game.toml";
    for (const NodeEntry& entry : *root.as<Node::Table>()) {
        if (isGame && (entry.key == "sounds" || entry.key == "fonts" || entry.key == "music")) {
            forEachValue(entry.node, "", [&](const Node& node, std::string_view key) {
                if (node.as<std::string>() != nullptr && (entry.key != "music" || key == "file")) {
                    mentions.pathsOfAnyKind.push_back(*node.as<std::string>());
                }
            });
        } else if (isGame && entry.key == "pack") {
            mentions.pathsOfAnyKind.emplace_back(entry.node.textAt("icon"));
        } else {
            addStrings(entry.node, mentions.paths);
        }
    }
    return mentions;
}

/// Of a model, or of the sheet that Aseprite exports.
FileMentions mentionsInJson(const JsonValue& root) {
    FileMentions mentions;
    if (root["frames"]) {
        mentions.paths.emplace_back(root["meta"]["image"].text());
    }
    for (const char* list : {"buffers", "images"}) {
        for (const JsonValue& item : root[list].items()) {
            if (const std::string_view uri = item["uri"].text(); !uri.starts_with("data:")) {
                mentions.pathsOfAnyKind.emplace_back(uri);
                mentions.pathsOfAnyKind.push_back(gltf::percentDecoded(uri));
            }
        }
    }
    for (const char* list : {"scenes", "nodes", "meshes", "materials"}) {
        for (const JsonValue& item : root[list].items()) {
            addStrings(item["extras"].toNode(), mentions.paths);
        }
    }
    return mentions;
}

FileMentions mentionsInDialogue(const GameFolder& folder, const std::string& name) {
    FileMentions mentions;
    const dialogue::Importer read = dialogue::importerFor(folder);
    const auto noteImport = [&](std::string_view path, const std::string& importer) {
        auto imported = read(path, importer);
        if (imported) {
            mentions.pathsOfAnyKind.push_back(imported->name);
        }
        return imported;
    };
    Diagnostics ignored;
    // Its expressions are wanted even if it has faults, as it seems to when it names the game's own actions.
    const dialogue::Program program =
        dialogue::compileProgram({name, folder.readText(name).value_or("")}, noteImport, ignored, {});
    for (const dialogue::Expression& expression : program.expressions) {
        std::ranges::move(expression.strings(), std::back_inserter(mentions.starts));
    }
    return mentions;
}

FileMentions mentionsInSvg(std::string_view text) {
    FileMentions mentions;
    for (const std::string_view link : linksOfSvg(text)) {
        mentions.paths.push_back(gltf::percentDecoded(link));
    }
    return mentions;
}

FileMentions mentionsInLua(std::string_view source) {
    FileMentions mentions;
    LuaLexer lexer(source);
    for (LuaToken token = lexer.next(); !token.text.empty(); token = lexer.next()) {
        if (token.kind == LuaToken::Kind::String) {
            mentions.starts.push_back(*token.value());
        }
    }
    return mentions;
}

} // namespace

FileMentions fileMentionsIn(const GameFolder& folder, const std::string& name) {
    const std::string extension = extensionOf(name);
    if (extension == ".toml") {
        return mentionsInToml(folder, name);
    }
    if (extension == ".svg") {
        const auto image = identifyImage(name, folder.readBytes(name).value_or(""));
        return image ? mentionsInSvg((*image)->bytes) : FileMentions{};
    }
    if (extension == ".dialogue") {
        return mentionsInDialogue(folder, name);
    }
    if (extension == ".lua" && (name.starts_with("scripts/") || isKitFile(name))) {
        return mentionsInLua(folder.readText(name).value_or(""));
    }
    if (extension == ".json" || extension == ".gltf" || extension == ".glb") {
        const std::string bytes = folder.readBytes(name).value_or("");
        const std::string json = gltf::isGlb(bytes) ? std::string(gltf::splitGlb(bytes).value_or(gltf::Chunks{}).json)
                                                    : decodeText(bytes, name).value_or("");
        return readJson(json, name, mentionsInJson).value_or(FileMentions{});
    }
    return {};
}

std::string extensionOf(const std::string& name) {
    return lowercase(std::filesystem::path(name).extension().string());
}

bool isImageName(const std::string& name) {
    const std::string extension = extensionOf(name);
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".svg";
}

} // namespace diorama
