#include "editor/model/workspace.h"

#include "base/text.h"
#include "editor/model/alone.h"
#include "world/types/entity_types.h"

#include <algorithm>
#include <ranges>

namespace diorama::editor {
namespace {

constexpr std::string_view emptyMap = R"([[scenery]]
position = [0, -1, 0]
size = [40, 1, 40]
color = "#7fb069"

[[entity]]
id = "start"
type = "spawn"
)";

bool isMapFile(std::string_view file) {
    return file.starts_with("maps/") && file.ends_with(".toml") && std::ranges::count(file, '/') == 1;
}

std::vector<std::string> namesOfFiles(const auto& byName) {
    const auto names = std::views::keys(byName);
    return {names.begin(), names.end()};
}

std::string firstError(const Diagnostics& faults) {
    const auto error = std::ranges::find(faults.all(), Severity::Error, &Diagnostic::severity);
    return error != faults.all().end() ? error->message : "the map does not load";
}

std::size_t numberedCount(const std::shared_ptr<const MapVersion>& mapVersion) {
    return mapVersion ? std::ranges::count_if(mapVersion->items, &Thing::isNumbered, &Item::thing) : 0;
}

} // namespace

Workspace::Workspace(const std::filesystem::path& game) : project_(game) {
    reloadGame();
    if (game_) {
        resources_.load(game_, resourceFaults_);
    }
    reloadMap();
}

void Workspace::reloadGame() {
    gameFaults_ = {};
    if (auto game = loadGame(project_.folder(), gameFaults_)) {
        game_ = std::move(game);
    }
    if (game_ && (isPrefabId(mapId_) ? !project_.text(mapId_) : std::ranges::count(game_->mapIds, mapId_) == 0)) {
        mapId_ = game_->start.map;
        mapVersion_ = nullptr;
        selection.clear();
    }
}

std::shared_ptr<const MapDefinition> Workspace::loadWith(AssetCache& assets, Diagnostics& faults) {
    if (const Text text = isPrefabId(mapId_) ? project_.text(mapId_) : nullptr) {
        return loadAlone(*game_, *project_.unsaved(), mapId_, *text, resources_.extensions, faults, assets);
    }
    return loadMap(*game_, {mapId_}, resources_.extensions, faults, &assets);
}

std::shared_ptr<const MapDefinition> Workspace::loadOpenMap(Diagnostics& faults) {
    if (!areAssetsStale_) {
        return loadWith(assets_, faults);
    }
    AssetCache fresh;
    if (auto map = loadWith(fresh, faults)) {
        assets_ = std::move(fresh);
        areAssetsStale_ = false;
        return map;
    }
    // Work goes on with the last good version of a broken model.
    Diagnostics ignored;
    return loadWith(assets_, ignored);
}

bool Workspace::reloadMap() {
    mapFaults_ = {};
    std::shared_ptr<const MapDefinition> map;
    if (game_) {
        auto game = std::make_shared<GameDefinition>(*game_);
        game->folder = project_.folder();
        game_ = game;
        map = loadOpenMap(mapFaults_);

        const Text text = project_.text(mapFile(mapId_));
        if (auto root = parseFile(text ? *text : "", mapFile(mapId_)); root && text) {
            MapVersion next{.game = game_, .mapId = mapId_, .text = text, .root = std::move(*root), .map = map};
            next.game = isPrefabId(mapId_) ? withoutMapDefaults(*game_) : game_;
            next.isLoaded = map != nullptr;
            next.map = map || !mapVersion_ ? map : mapVersion_->map;
            listItems(next, assets_);
            std::erase_if(selection, [&](const Thing& thing) { return next.find(thing) == nullptr; });
            mapVersion_ = std::make_shared<const MapVersion>(std::move(next));
        }
    }
    gatherFaults();
    return map != nullptr;
}

void Workspace::gatherFaults() {
    faults_ = gameFaults_;
    faults_.add(mapFaults_);
    faults_.add(resourceFaults_);
    ++version_;
}

void Workspace::openMap(const std::string& id) {
    if (id != mapId_) {
        mapId_ = id;
        mapVersion_ = nullptr;
        selection.clear();
        reloadMap();
    }
}

void Workspace::openOneOf(const std::vector<std::string>& files) {
    std::optional<std::string> found;
    for (const std::string& file : files) {
        if (project_.text(file) && file == mapFile(mapId_)) {
            return;
        }
        if (project_.text(file) && !found && (isMapFile(file) || (isPrefabId(file) && file != "game.toml"))) {
            found = isMapFile(file) ? std::filesystem::path(file).stem().string() : file;
        }
    }
    openMap(found.value_or(mapId_));
}

bool Workspace::notice(const std::set<std::string>& files) {
    std::vector<std::string> news;
    std::ranges::copy_if(files, std::back_inserter(news),
                         [&](const std::string& file) { return project_.lookAt(file); });
    if (news.empty()) {
        return false;
    }
    const bool hadGame = game_ != nullptr;
    const std::size_t formerCount = numberedCount(mapVersion_);
    reloadGame();
    if (game_ && (!hadGame || !std::ranges::all_of(news, isMapFile))) {
        resourceFaults_ = {};
        resources_.load(game_, resourceFaults_);
        const auto isWords = [](std::string_view file) {
            return isMapFile(file) || file.ends_with(".lua") || file.ends_with(".dialogue") || file.ends_with(".po");
        };
        areAssetsStale_ = areAssetsStale_ || !std::ranges::all_of(news, isWords);
    }
    reloadMap();
    if (numberedCount(mapVersion_) != formerCount) {
        std::erase_if(selection, [](const Thing& thing) { return thing.isNumbered(); });
    }
    return true;
}

void Workspace::recover(const Project::Drafts& drafts) {
    project_.recover(drafts);
    selection.clear();
    reloadGame();
    openOneOf(namesOfFiles(drafts));
    reloadMap();
}

void Workspace::resolve(const std::string& file, bool keepsOurs) {
    keepsOurs ? project_.keepOurs(file) : project_.takeTheirs(file);
    selection.clear();
    reloadGame();
    reloadMap();
}

Outcome Workspace::edit(std::string label, const std::function<void(MapEdit&)>& change, const EditOptions& options) {
    const std::string file = mapFile(mapId_);
    const std::shared_ptr<const MapVersion> current = mapVersion_;
    if (!current || current->text != project_.text(file)) {
        return std::unexpected(file + " cannot be edited until its text is mended");
    }
    MapEdit edit(options.base ? *options.base : *current);
    change(edit);
    const auto text = edit.finish();
    if (!text) {
        return std::unexpected(text.error());
    }
    if (*text == *current->text) {
        return {};
    }

    // Tried on a copy of the project, so that a refusal leaves no trace in the history.
    Project kept = project_;
    const Things formerSelection = std::exchange(selection, edit.selection.value_or(selection));
    edit.otherFiles[file] = makeText(*text);
    project_.change(std::move(label), edit.otherFiles, options.gesture);
    if (reloadMap() || !current->isLoaded || options.mayBreak) {
        return {};
    }
    const std::string cause = firstError(mapFaults_);
    project_ = std::move(kept);
    selection = formerSelection;
    reloadMap();
    return std::unexpected(cause);
}

Outcome Workspace::changeFiles(std::string label, const FileTexts& texts, const std::string& mapId) {
    Project kept = project_;
    const std::string formerId = std::exchange(mapId_, mapId);
    project_.change(std::move(label), texts);
    reloadGame();
    if (reloadMap() && !gameFaults_.hasErrors()) {
        return {};
    }
    const std::string cause = firstError(faults_);
    project_ = std::move(kept);
    mapId_ = formerId;
    reloadGame();
    reloadMap();
    return std::unexpected(cause);
}

void Workspace::follow(const Project::Revision& revision) {
    const std::size_t formerCount = numberedCount(mapVersion_);
    // These are the files that it makes or deletes. A renamed map is one of each.
    std::vector<std::string> swapped = namesOfFiles(revision.before);
    std::erase_if(swapped,
                  [&](const std::string& file) { return revision.before.at(file) && revision.after.at(file); });
    const bool isRenamedMap = swapped.size() == 2 && std::ranges::all_of(swapped, isMapFile);
    if (!swapped.empty() || !std::ranges::all_of(namesOfFiles(revision.before), isMapFile)) {
        reloadGame();
    }
    openOneOf(isRenamedMap ? swapped : namesOfFiles(revision.before));
    reloadMap();
    if (numberedCount(mapVersion_) != formerCount) {
        std::erase_if(selection, [](const Thing& thing) { return thing.isNumbered(); });
    }
}

void Workspace::undo() {
    if (project_.nextUndo() != nullptr) {
        project_.undo();
        follow(*project_.nextRedo());
    }
}

void Workspace::redo() {
    if (project_.nextRedo() != nullptr) {
        project_.redo();
        follow(*project_.nextUndo());
    }
}

Outcome Workspace::addMap(const std::string& id, bool isCopy) {
    if (!suitsFileName(id)) {
        return std::unexpected(R"(a map's id takes letters, digits, "-" and "_")");
    }
    if (!game_ || gameFaults_.hasErrors() || (isCopy && !mapVersion_)) {
        return std::unexpected("mend the game's errors first");
    }
    // Some file systems do not tell the cases apart.
    if (std::ranges::count(game_->mapIds, lowercase(id), lowercase) > 0) {
        return std::unexpected("there is a map " + inQuotes(id) + " already");
    }

    FileTexts texts{{mapFile(id), makeText(std::string(emptyMap))}};
    if (isCopy) {
        MapEdit copy(*mapVersion_);
        for (const Item& item : mapVersion_->items) {
            if (item.keys.find("uid") != nullptr) {
                copy.set(item.thing, {"uid"}, textNode(makeUid()));
            }
        }
        const auto text = copy.finish();
        if (!text) {
            return std::unexpected(text.error());
        }
        texts[mapFile(id)] = makeText(*text);
    }
    // A game that names no start begins on the first map by the alphabet, which must stay the same one.
    if (const Text settings = project_.text("game.toml"); settings && id < game_->start.map) {
        Patch patch(*settings, parseFile(*settings, "game.toml").value_or(Node{}));
        patch.set({"start", "map"}, textNode(game_->start.map));
        texts["game.toml"] = makeText(patch.finish().value_or(*settings));
    }
    project_.change("Add the map " + id, texts);
    reloadGame();
    openMap(id);
    return {};
}

Outcome Workspace::deleteMap() {
    if (!game_ || gameFaults_.hasErrors()) {
        return std::unexpected("mend the game's errors first");
    }
    if (mapId_ == game_->start.map) {
        return std::unexpected("the game starts on this map; change \"start\" in game.toml first");
    }
    project_.change("Delete the map " + mapId_, {{mapFile(mapId_), nullptr}});
    reloadGame();
    reloadMap();
    return {};
}

} // namespace diorama::editor
