#include "editor/ui/editor_state.h"

#include "editor/model/prefabs.h"

#include <fmt/format.h>

namespace diorama::editor {
namespace {

/// Painted hills and skies may be ten times as wide as what is played on.
Bounds playAreaOf(const VisiblePart& scope) {
    constexpr double smallest = 15;
    Bounds entities;
    Bounds solids;
    for (const Item& item : scope.mapVersion.items) {
        entities = item.entity != nullptr && item.place == scope.place ? entities.with(item.position) : entities;
    }
    for (const Scenery& piece : scope.mapVersion.map->scenery) {
        solids = piece.traits.solid && scope.shows(piece.traits.place) ? solids.with(piece.bounds) : solids;
    }
    return !entities.empty() && length(entities.size()) > smallest ? entities : solids;
}

/// An entity in a room can be seen from the outside only through the walls.
Place placeToView(const VisiblePart& scope, std::span<const Item* const> items) {
    const Item& first = *items.front();
    const Junction* door = first.entity != nullptr ? first.entity->as<Junction>() : nullptr;
    const bool isAlone = items.size() == 1 && door == nullptr && first.place != Place::Everywhere;
    if (!isAlone && std::ranges::any_of(items, [&](const Item* item) { return scope.shows(*item); })) {
        return scope.place;
    }
    return door != nullptr ? door->from : first.place;
}

} // namespace

void EditorState::refreshCatalogue() {
    Project::Drafts prefabs = workspace.project().drafts();
    std::erase_if(prefabs, [](const auto& draft) { return !draft.first.starts_with("prefabs/"); });
    // The open prefab changes with every move of a drag, so its picture waits until it is closed.
    if (prefabs != knownPrefabs_ && !isInPrefab()) {
        knownPrefabs_ = std::move(prefabs);
        isCatalogueStale_ = true;
    }
    if (workspace.game() && std::exchange(isCatalogueStale_, false)) {
        catalogue = catalogueOf(*workspace.game(), workspace.resources());
        samples_.clear();
        ++catalogueVersion;
    }
}

void EditorState::keepUp() {
    refreshCatalogue();
    if (!hasMap()) {
        return;
    }
    const MapDefinition& map = *workspace.mapVersion()->map;
    const std::string& id = workspace.mapId();
    if (shownMap_ != id) {
        cameras_[shownMap_.value_or("")] = camera;
        const StartPoint& start = workspace.game()->start;
        const EntityDefinition& spawn =
            *map.findSpawn(start.map == id ? start.spawn.name : "").value_or(*map.findSpawn(""));
        camera = cameras_.contains(id) ? cameras_.at(id) : FreeCamera{spawn.position, map.camera.heading};
        inside = map.idOf(spawn.place);
        if (isInPrefab() && !cameras_.contains(id)) {
            inside.clear();
            camera.show(playAreaOf(scope()).with(Vec3{}));
        }
        tiles.layer = 0;
        shownMap_ = id;
    }
    if (!isPreviewing || workspace.selection != Things{{Thing::Kind::Entity, look.actor}}) {
        look.actor.clear();
        look.clip.clear();
    }
    inside = map.findInside(inside) ? inside : "";
}

VisiblePart EditorState::scope() const {
    const MapVersion& mapVersion = *workspace.mapVersion();
    return {mapVersion, mapVersion.map->findInside(inside).value_or(Place::Outside), showsZones, &frozenView.absent()};
}

std::optional<Vec3> EditorState::groundAhead() const {
    const Vec3 eye = camera.view().eye;
    return surfaceAlong(scope(), {eye, normalized(camera.pivot - eye)});
}

Vec3 EditorState::anchorOfSelection() const {
    const MapVersion& mapVersion = *workspace.mapVersion();
    const Things& things = workspace.selection;
    const Bounds bounds = mapVersion.boundsOf(things);
    if (bounds.empty() || (things.size() == 1 && things.front().kind != Thing::Kind::Tiles)) {
        return mapVersion.find(things.front())->position;
    }
    // A model may reach a little below its origin, by which it stands on the ground.
    double height = Bounds::endless;
    for (const Item* item : mapVersion.withMembers(things)) {
        height = item->box.empty() ? height : std::min(height, item->position.y);
    }
    return snapping.place(flat(bounds.centre()) + up * height);
}

const Sample& EditorState::sample(const Recipe& recipe) {
    const auto [entry, isNew] = samples_.try_emplace(recipe.identity());
    if (isNew) {
        entry->second = sampleOf(recipe, workspace);
    }
    return entry->second;
}

void EditorState::choose(const Recipe& recipe) {
    if (tool != Tool::Tiles || recipe.tile.empty()) {
        tool = tool == Tool::Tiles ? Tool::Move : tool;
        placing = recipe;
        placingHeading = 0;
        return;
    }
    const Sample& made = sample(recipe);
    if (!made.mapVersion) {
        complain(made.fault);
        return;
    }
    const bool isShape = recipe.tile.front().find("size") != nullptr;
    if (!isShape && workspace.mapVersion()->find({.kind = Thing::Kind::Tiles}) == nullptr) {
        tiles.cell = made.likelyCell();
    }
    tiles.brush = {fittedTile(recipe.tile, tileGrid().cellSize()), 0, made.suitsSide()};
    if (const Item* layer = workspace.mapVersion()->find({.kind = Thing::Kind::Tiles, .index = tiles.layer})) {
        tiles.brush.tile = asInLegend(tiles.brush.tile, *layer);
    }
    tiles.tool = tiles.tool < TileTool::Erase ? tiles.tool : TileTool::Paint;
}

TileGrid EditorState::tileGrid() const {
    const MapVersion& mapVersion = *workspace.mapVersion();
    if (const Item* layer = mapVersion.find({.kind = Thing::Kind::Tiles, .index = tiles.layer})) {
        return TileGrid(*layer);
    }
    // Its cells line up with those of the first layer.
    const Item* first = mapVersion.find({.kind = Thing::Kind::Tiles});
    return {tiles.cell, flat(first != nullptr ? first->position : Vec3{}) + up * tiles.height, inside};
}

void EditorState::openPrefab(const Item& instance) {
    if (const std::optional<std::string> file = fileOfPrefab(instance, *workspace.game())) {
        trail_.resize(isInPrefab() ? trail_.size() : 0);
        trail_.push_back(workspace.mapId());
        workspace.openMap(*file);
        keepUp();
    }
}

void EditorState::closePrefab() {
    const GameDefinition& game = *workspace.game();
    std::erase_if(trail_, [&](const std::string& id) { return !game.folder.find(mapFile(id)); });
    workspace.openMap(trail_.empty() ? game.start.map : trail_.back());
    trail_.resize(std::max<std::size_t>(trail_.size(), 1) - 1);
    keepUp();
}

bool EditorState::edit(const std::string& label, const std::function<void(MapEdit&)>& change,
                       const EditOptions& options) {
    const Outcome outcome = workspace.edit(label, change, options);
    outcome ? say(label) : complain(fmt::format("Not done: {}", outcome.error()));
    return outcome.has_value();
}

bool EditorState::save() {
    const std::vector<std::string> files = workspace.project().unsavedFiles();
    const std::vector<Project::SaveFault> faults = workspace.project().save();
    say(files.empty() ? "Nothing to save"
                      : fmt::format("Saved {}{}", fmt::join(files, ", "),
                                    workspace.faults().hasErrors() ? ", but the game has errors" : ""));
    for (const Project::SaveFault& fault : faults) {
        complain(fmt::format("Cannot save {}: {}", fault.file,
                             fault.cause.empty() ? "it was changed elsewhere" : fault.cause));
        dialog = fault.cause.empty() ? Dialog::Conflict : dialog;
    }
    return faults.empty();
}

bool EditorState::notice(const std::set<std::string>& files) {
    if (!workspace.notice(files)) {
        return false;
    }
    say(fmt::format("{} changed on the disk",
                    files.size() == 1 ? *files.begin() : fmt::format("{} files", files.size())));
    isCatalogueStale_ = true;
    return true;
}

void EditorState::add(const Recipe& recipe, Vec3 position, double heading) {
    edit("Add " + recipe.name, [&](MapEdit& map) { recipe.make(map, {position, inside, heading}); });
}

void EditorState::check(bool isWholeGame) {
    checker.start(workspace.project().folder(), isWholeGame ? std::nullopt : std::optional(workspace.mapId()));
    checkedVersion = workspace.version();
    showsProblems = true;
    isReportOfSolver = false;
    say("Checking…");
}

void EditorState::solve() {
    checker.solve(workspace.project().folder());
    checkedVersion = workspace.version();
    showsProblems = isReportOfSolver = true;
    say("Solving…");
}

bool EditorState::takeReport() {
    if (!checker.isRunning()) {
        return false;
    }
    if (std::optional<CheckReport> finished = checker.takeReport()) {
        report = std::move(finished);
        std::ranges::stable_sort(report->findings, std::greater(), &Finding::severity);
        shownFinding.reset();
        const std::size_t count = report->findings.size();
        if (count == 0) {
            say("The check found nothing");
        } else {
            say(isReportOfSolver ? report->findings.front().message
                                 : fmt::format("The check has {} finding{}", count, count == 1 ? "" : "s"));
        }
    } else if (!checker.isRunning()) {
        say("Stopped");
    }
    return !checker.isRunning();
}

void EditorState::select(const Thing& thing, bool toggles) {
    Things& selection = workspace.selection;
    if (!toggles || thing.kind == Thing::Kind::Map || isSelected({})) {
        selection = {thing};
    } else if (std::erase(selection, thing) == 0) {
        selection.push_back(thing);
    }
}

void EditorState::showSelection() {
    if (!hasMap()) {
        return;
    }
    const VisiblePart view{*workspace.mapVersion(), scope().place};
    const std::vector<const Item*> items = view.mapVersion.withMembers(workspace.selection);
    if (items.empty()) {
        camera.show(playAreaOf(view));
        return;
    }
    inside = view.mapVersion.map->idOf(placeToView(view, items));
    Bounds bounds = view.mapVersion.boundsOf(workspace.selection);
    for (const Item* item : items) {
        for (const Point& point : item->points) {
            bounds = bounds.with(point.at);
        }
    }
    camera.show(bounds);
}

void EditorState::viewInside(const std::string& id) {
    inside = id;
    if (const Item* item = workspace.mapVersion()->find({Thing::Kind::Inside, id});
        item != nullptr && !item->box.empty()) {
        camera.show(item->pose().bounds(item->box));
    }
}

void EditorState::play(std::optional<Vec3> from) {
    Project& project = workspace.project();
    playing = {.game = project.root(), .unsaved = *project.unsaved(), .isInEditor = true};
    // Named, even the first map would begin at its first spawn and not at the game's own.
    if (from || workspace.mapId() != workspace.game()->start.map) {
        playing->start.map = workspace.mapId();
    }
    if (from) {
        playing->standpoint = {*from, camera.heading, inside};
    }
}

void EditorState::watch(const Finding& finding) {
    Diagnostics faults;
    if (std::optional<InputFile> replay =
            parseInputFile(finding.replay, "the replay", faults, workspace.game()->actions)) {
        play(std::nullopt);
        playing->start = std::move(replay->options);
        playing->input = std::move(replay->spans);
    } else {
        complain(toString(faults.all().front()));
    }
}

bool EditorState::keepRecovery() {
    const auto kept = recovery ? recovery->keep(workspace.project().drafts()) : Outcome();
    if (!kept) {
        complain("Cannot keep a copy of the unsaved work, so save often: " + kept.error());
    }
    return kept.has_value();
}

void EditorState::offerRecovery() {
    offered = recovery ? recovery->offer() : std::nullopt;
    if (offered) {
        dialog = Dialog::Recover;
    }
}

void EditorState::askToClose() {
    isOver = workspace.project().unsavedFiles().empty();
    if (!isOver) {
        dialog = Dialog::Close;
    }
}

} // namespace diorama::editor
