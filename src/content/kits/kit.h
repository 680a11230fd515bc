#pragma once

#include "base/built_in_file.h"
#include "content/game_definition.h"
#include "content/keys/key.h"

#include <deque>

/// A kit is a folder of Lua that a game names in `kits`, with a `kit.toml` that declares the keys which it reads.
/// It lies in the game's folder at kits/NAME, or else is built into the engine under that same name.
namespace diorama {

struct Kit {
    Kit() = default;
    /// Its tables point into it.
    Kit(const Kit&) = delete;
    Kit& operator=(const Kit&) = delete;
    ~Kit() = default;

    std::string name;
    bool isBuiltIn = false;
    /// Holds the names of its files, as a game's folder has them, in path order.
    std::vector<std::string> files;

    /// Each has one key, named after the kit, which is added to game.toml or to a map. It fills a `ById<Value>`.
    KeyTable inGame;
    KeyTable inMap;
    /// Holds the keys that it knows in an encounter, which may have others too.
    KeyTable encounter;
    /// Has a table for each kind of interaction whose keys it declares, titled with that kind.
    std::vector<KeyTable> interactions;

    /// These keep alive what the keys above point at.
    std::deque<KeyTable> tables;
    std::deque<std::string> words;

    [[nodiscard]] std::string folder() const { return "kits/" + name + '/'; }
};

/// The files of the kits that come with the engine, by their paths from the top of its source.
[[nodiscard]] std::span<const BuiltInFile> builtInKitFiles();
[[nodiscard]] std::vector<std::string> builtInKitNames();

/// Returns null if it reported an error.
[[nodiscard]] std::shared_ptr<const Kit> loadKit(const GameFolder& folder, const Reference& name,
                                                 Diagnostics& diagnostics);
/// Loads those that the top table of a game.toml names, leaving out any that has an error.
[[nodiscard]] Kits loadKits(const GameFolder& folder, const Node& game, Diagnostics& diagnostics);

/// Reads a text file of the game, or of one of its built-in kits.
[[nodiscard]] std::expected<std::string, Diagnostic> readGameText(const GameDefinition& game, const std::string& name);
/// Returns the names of all the scripts in the order in which they run: each kit's, and then the game's own.
[[nodiscard]] std::vector<std::string> scriptFilesOf(const GameDefinition& game);
/// Returns the file of a kit's own map, whose id is "KIT/NAME".
[[nodiscard]] std::optional<std::string> kitMapFile(const GameDefinition& game, std::string_view mapId);
[[nodiscard]] inline bool isKitFile(std::string_view name) {
    return name.starts_with("kits/");
}

} // namespace diorama
