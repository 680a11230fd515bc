#pragma once

#include "content/load/toml.h"
#include "editor/model/map_edit.h"
#include "editor/model/resources.h"
#include "world/types/entity_types.h"

namespace diorama::editor {

/// The error is a whole message.
using Outcome = std::expected<void, std::string>;

struct EditOptions {
    /// See `Project::change`.
    int gesture = 0;
    /// The version to change, if not the latest: each move of a drag starts from where the drag began.
    std::shared_ptr<const MapVersion> base;
    /// Keeps a change after which the map does not load, for what takes two steps to get right.
    bool mayBreak = false;
};

/// A game that is open in the editor, with no window. The document is the text, an edit is a patch of it, and what is
/// shown is whatever the game's own loader makes of that.
class Workspace {
public:
    /// Opens the map on which the game starts.
    explicit Workspace(const std::filesystem::path& game);

    [[nodiscard]] Project& project() { return project_; }
    [[nodiscard]] const Resources& resources() const { return resources_; }
    /// The last version that loaded. Null if none has.
    [[nodiscard]] std::shared_ptr<const GameDefinition> game() const { return game_; }
    [[nodiscard]] const std::string& mapId() const { return mapId_; }
    /// The last version of the open map that parsed. Null if none has. Hold it across an edit, which replaces it.
    [[nodiscard]] std::shared_ptr<const MapVersion> mapVersion() const { return mapVersion_; }
    /// What is wrong with the game's files and with the open map, as they are now.
    [[nodiscard]] const Diagnostics& faults() const { return faults_; }
    /// Grows with every change, here or on the disk.
    [[nodiscard]] int version() const { return version_; }

    /// Also opens a prefab, by the name of its file.
    void openMap(const std::string& id);
    /// Takes in files that have changed on the disk. Returns whether any held news, which our own saves do not.
    bool notice(const std::set<std::string>& files);
    /// See `Project::recover`. Opens a map that it changes.
    void recover(const Project::Drafts& drafts);
    /// Ends a conflict.
    void resolve(const std::string& file, bool keepsOurs);

    Outcome edit(std::string label, const std::function<void(MapEdit&)>& change, const EditOptions& options = {});
    /// Changes any files as one revision, and then opens that map. It is refused if the map or the game would not load.
    Outcome changeFiles(std::string label, const FileTexts& texts, const std::string& mapId);
    /// Each opens the map that it changes.
    void undo();
    void redo();

    /// With a floor and a spawn, or else as a copy of the open map.
    Outcome addMap(const std::string& id, bool isCopy);
    /// The open one. Its file goes with the next save.
    Outcome deleteMap();

    Things selection;

private:
    void reloadGame();
    /// Returns whether the map loaded.
    bool reloadMap();
    [[nodiscard]] std::shared_ptr<const MapDefinition> loadOpenMap(Diagnostics& faults);
    [[nodiscard]] std::shared_ptr<const MapDefinition> loadWith(AssetCache& assets, Diagnostics& faults);
    /// Opens the map or the prefab that has changed, if there is one and the open one has not.
    void openOneOf(const std::vector<std::string>& files);
    void follow(const Project::Revision& revision);
    void gatherFaults();

    std::shared_ptr<TomlMemory> parsed_ = rememberParsedToml();
    Project project_;
    std::shared_ptr<const GameDefinition> game_;
    Resources resources_;
    std::string mapId_;
    std::shared_ptr<const MapVersion> mapVersion_;
    AssetCache assets_;
    /// A file has changed since the cache was filled.
    bool areAssetsStale_ = false;
    Diagnostics gameFaults_;
    Diagnostics resourceFaults_;
    Diagnostics mapFaults_;
    Diagnostics faults_;
    int version_ = 0;
};

} // namespace diorama::editor
