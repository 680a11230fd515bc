#include "content/kits/kit.h"

#include "base/files.h"
#include "content/keys/tables.h"
#include "content/keys/values.h"
#include "content/kits/declarations.h"
#include "content/load/toml.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

std::expected<std::string, Diagnostic> readKitText(const Kit& kit, const GameFolder& folder, const std::string& name) {
    const std::span<const BuiltInFile> files = builtInKitFiles();
    const auto file = std::ranges::find(files, name, &BuiltInFile::name);
    return kit.isBuiltIn && file != files.end() ? decodeText(std::string(file->bytes), name) : folder.readText(name);
}

/// The name is a folder's, and a key's beside the engine's own.
bool checkKitName(const Reference& name, Diagnostics& diagnostics) {
    const auto fits = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_'; };
    if (name.name.empty() || !std::ranges::all_of(name.name, fits)) {
        diagnostics.error(name.where, R"(a kit's name has only small letters, digits and "_")");
    } else if (keysOf(Tag<GameDefinition>{}).find(name.name) != nullptr ||
               keysOf(Tag<MapDefinition>{}).find(name.name) != nullptr) {
        diagnostics.error(name.where,
                          fmt::format("{} is one of the engine's keys; rename the kit", inQuotes(name.name)));
    } else {
        return true;
    }
    return false;
}

} // namespace

std::vector<std::string> builtInKitNames() {
    std::vector<std::string> names;
    for (const BuiltInFile& file : builtInKitFiles()) {
        if (file.name.ends_with("/kit.toml")) {
            names.emplace_back(split(file.name, '/')[1]);
        }
    }
    return names;
}

std::shared_ptr<const Kit> loadKit(const GameFolder& folder, const Reference& name, Diagnostics& diagnostics) {
    if (!checkKitName(name, diagnostics)) {
        return nullptr;
    }
    auto kit = std::make_shared<Kit>();
    kit->name = name.name;
    kit->files = folder.filesUnder("kits/" + name.name, "");
    kit->isBuiltIn = kit->files.empty();
    for (const BuiltInFile& file : builtInKitFiles()) {
        if (kit->isBuiltIn && file.name.starts_with(kit->folder())) {
            kit->files.emplace_back(file.name);
        }
    }
    std::ranges::sort(kit->files);
    const std::string file = kit->folder() + "kit.toml";
    if (kit->files.empty()) {
        const std::vector<std::string> known = builtInKitNames();
        diagnostics.error(
            name.where, "unknown kit " + inQuotes(name.name) +
                            (likelyMeant(name.name, known) ? suggestion(name.name, known) : "; add the file " + file));
        return nullptr;
    }

    const std::size_t errorsBefore = diagnostics.errorCount();
    if (auto text = readKitText(*kit, folder, file); !text) {
        diagnostics.add(text.error());
    } else if (const std::optional<Node> root = parseToml(std::move(*text), file, diagnostics)) {
        Assets assets(folder, diagnostics);
        Reader reader(assets, diagnostics);
        try {
            declareKeys(*root, reader, *kit);
        } catch (const LoadAbandoned&) {
            return nullptr;
        }
    }
    return diagnostics.errorCount() > errorsBefore ? nullptr : kit;
}

Kits loadKits(const GameFolder& folder, const Node& game, Diagnostics& diagnostics) {
    std::vector<Reference> names;
    if (const Node* list = game.find("kits")) {
        Assets assets(folder, diagnostics);
        Reader reader(assets, diagnostics);
        try {
            readValue(reader, Key{.name = "kits", .isRequired = true}, *list, names);
        } catch (const LoadAbandoned&) {
            return {};
        }
    }
    Kits kits;
    for (const Reference& name : names) {
        if (std::ranges::count(kits, name.name, &Kit::name) > 0) {
            diagnostics.error(name.where, "the kit " + inQuotes(name.name) + " is named twice; keep one");
        } else if (auto kit = name ? loadKit(folder, name, diagnostics) : nullptr) {
            kits.push_back(std::move(kit));
        }
    }
    return kits;
}

std::expected<std::string, Diagnostic> readGameText(const GameDefinition& game, const std::string& name) {
    for (const auto& kit : game.kits) {
        if (name.starts_with(kit->folder())) {
            return readKitText(*kit, game.folder, name);
        }
    }
    return game.folder.readText(name);
}

std::vector<std::string> scriptFilesOf(const GameDefinition& game) {
    std::vector<std::string> names;
    for (const auto& kit : game.kits) {
        std::ranges::copy_if(kit->files, std::back_inserter(names), [&](const std::string& name) {
            return name.starts_with(kit->folder() + "scripts/") && lowercase(name).ends_with(".lua");
        });
    }
    std::ranges::move(game.folder.filesUnder("scripts", ".lua"), std::back_inserter(names));
    return names;
}

std::optional<std::string> kitMapFile(const GameDefinition& game, std::string_view mapId) {
    for (const auto& kit : game.kits) {
        if (mapId.starts_with(kit->name + '/')) {
            const std::string file = fmt::format("{}maps/{}.toml", kit->folder(), mapId.substr(kit->name.size() + 1));
            return std::ranges::binary_search(kit->files, file) ? std::optional(file) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace diorama
