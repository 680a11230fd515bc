#pragma once

#include "content/load/assets.h"
#include "content/load/toml.h"
#include "content/map_definition.h"
#include "dev/folder_copy.h"
#include "scan/shipment.h"

namespace diorama {

/// A game as its files were at one moment.
struct Version {
    std::shared_ptr<const FolderCopy> files;
    /// The game can open only these files, as when it is packed.
    Shipment shipment;
    /// Keeps the files alive too.
    std::shared_ptr<const GameDefinition> game;
    /// What has been read from them, and need not be read, or sent to the graphics card, again.
    AssetCache assets;
    std::shared_ptr<TomlMemory> parsed = rememberParsedToml();

    /// Nothing if it reported an error.
    [[nodiscard]] static std::optional<Version> of(const std::filesystem::path& folder,
                                                   const GameFolder::Unsaved& unsaved, Diagnostics& diagnostics);
    /// The next version, in which those files are as they are on disk. It refuses a broken model, image, sound, font,
    /// dialogue or translation among them, in use or not; maps and scripts can only be judged by opening a state.
    [[nodiscard]] std::optional<Version> with(const FileNames& changed, Diagnostics& diagnostics) const;
};

enum class FileKind { Game, Map, Model, Image, Sprite, Script, Dialogue, Translation, Sound, Font, Other };

/// By its name alone.
[[nodiscard]] FileKind kindOfFile(const std::string& name);

/// Whether a change to that file could change a loaded map.
[[nodiscard]] bool shapesMaps(const std::string& name);

} // namespace diorama
