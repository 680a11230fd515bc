#pragma once

#include "dev/dev_play.h"
#include "editor/model/catalogue.h"
#include "editor/model/checker.h"
#include "editor/model/recovery.h"
#include "editor/model/sample.h"
#include "editor/model/tile_stroke.h"
#include "editor/model/workspace.h"
#include "editor/view/drag.h"
#include "editor/view/frozen_view.h"

namespace diorama::editor {

enum class Dialog { Add, NewMap, CopyMap, DeleteMap, Close, Conflict, Controls, Recover, MakePrefab, Rename };

/// What the tile tool is set to.
struct TileSettings {
    TileTool tool = TileTool::Paint;
    Brush brush;
    /// Counts among the map's layers. One past the last stands for a new one, which takes the two numbers below.
    std::size_t layer = 0;
    double cell = 4;
    double height = 0;
};

/// What the panels share, and what more than one of them can do.
class EditorState {
public:
    EditorState(Workspace& opened, Gui& interface) : workspace(opened), gui(interface) {}

    /// Follows the workspace to another map, or after a reload. Call it before each frame.
    void keepUp();
    /// Only while `hasMap`.
    [[nodiscard]] VisiblePart scope() const;
    [[nodiscard]] bool hasMap() const { return workspace.mapVersion() && workspace.mapVersion()->map; }
    [[nodiscard]] bool isSelected(const Thing& thing) const {
        return std::ranges::count(workspace.selection, thing) > 0;
    }

    /// The scenery in the middle of the view.
    [[nodiscard]] std::optional<Vec3> groundAhead() const;

    /// Gives the point by which the selection, which must not be empty, is carried and turned as a whole.
    [[nodiscard]] Vec3 anchorOfSelection() const;

    /// Loads it on first use. The reference holds until the catalogue changes.
    [[nodiscard]] const Sample& sample(const Recipe& recipe);
    /// Takes it in hand: as the brush while tiles are being painted, or else for the next click to place.
    void choose(const Recipe& recipe);
    /// Gives the layer that is being painted, which may be a new one. Only while `hasMap`.
    [[nodiscard]] TileGrid tileGrid() const;
    [[nodiscard]] bool isInPrefab() const { return isPrefabId(workspace.mapId()); }
    void openPrefab(const Item& instance);
    /// Goes back to where the prefab was opened from.
    void closePrefab();

    /// Each of these tells the status line how it went.
    bool edit(const std::string& label, const std::function<void(MapEdit&)>& change, const EditOptions& options = {});
    bool save();
    bool notice(const std::set<std::string>& files);
    void add(const Recipe& recipe, Vec3 position, double heading = 0);
    void check(bool isWholeGame);
    void solve();
    bool takeReport();
    /// Brings the copy of the unsaved work up to date. Returns whether it is on the disk.
    bool keepRecovery();

    void say(std::string text) { status = {std::move(text)}; }
    void complain(std::string text) { status = {std::move(text), true}; }

    /// With `toggles`, it joins or leaves the selection.
    void select(const Thing& thing, bool toggles = false);
    /// Brings the selection into view, in its inside if need be; or else the whole of what is being viewed.
    void showSelection();
    void viewInside(const std::string& id);
    /// From the map's spawn, unless a place is given.
    void play(std::optional<Vec3> from);
    void watch(const Finding& finding);
    void askToClose();
    /// Asks about any work that an earlier run left unsaved.
    void offerRecovery();

    Workspace& workspace;
    Gui& gui;
    std::vector<Recipe> catalogue;
    /// Grows whenever what the recipes make may have changed.
    int catalogueVersion = 0;

    FreeCamera camera;
    /// The one that is being viewed; empty for the outside.
    std::string inside;
    FrozenView frozenView;
    FrozenViewOptions look;
    bool showsGrid = true;
    bool showsZones = true;
    bool showsNames = false;
    bool showsCollision = false;
    bool showsProblems = false;
    bool showsPanels = true;
    /// Animations and particles are running.
    bool isPreviewing = false;
    Tool tool = Tool::Move;
    Snapping snapping;
    TileSettings tiles;
    /// What the next click in the view adds.
    std::optional<Recipe> placing;
    double placingHeading = 0;
    /// It is being dragged from the library, so letting go over the view adds it.
    bool isCarrying = false;
    std::optional<Recipe> clipboard;
    /// Changes with each press of the mouse and each field entered. See `Project::change`.
    int gesture = 1;

    /// None if the user has no folder for data.
    std::optional<Recovery> recovery;
    std::optional<Recovery::Offer> offered;

    Checker checker;
    std::optional<CheckReport> report;
    /// The workspace's version when the last check began.
    int checkedVersion = 0;
    /// That check was the solver's.
    bool isReportOfSolver = false;
    std::optional<std::size_t> shownFinding;

    struct Status {
        std::string text;
        bool isError = false;
    } status;
    /// What the mouse can do where it is now.
    std::string advice;
    bool isPointerResting = false;

    /// Wishes, which whoever grants them takes away.
    std::optional<Dialog> dialog;
    std::optional<DevPlayOptions> playing;
    /// The thing that `Dialog::Rename` is for, and the id that it first offers.
    std::pair<Thing, std::string> renaming;
    bool wantsSearch = false;
    bool wantsLibrary = false;
    bool isOver = false;

private:
    void refreshCatalogue();

    /// None until a map has been shown.
    std::optional<std::string> shownMap_;
    ById<FreeCamera> cameras_;
    bool isCatalogueStale_ = true;
    /// Holds the prefabs that were unsaved when the catalogue was made.
    Project::Drafts knownPrefabs_;
    ById<Sample> samples_;
    /// Holds the maps and prefabs from which prefabs were opened, outermost first.
    std::vector<std::string> trail_;
};

} // namespace diorama::editor
