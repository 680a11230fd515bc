#include "dev/live_game.h"

#include "content/keys/placement_keys.h"
#include "content/keys/reader.h"
#include "dev/retake.h"
#include "game/playthrough.h"
#include "player/launch.h"

namespace diorama {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t mostFaultsOfPlay = 20;

/// Those that no error speaks of.
FileNames blameless(FileNames files, const Diagnostics& diagnostics) {
    std::erase_if(files, [&](const std::string& name) {
        return std::ranges::any_of(diagnostics.all(), [&](const Diagnostic& fault) {
            return fault.severity == Severity::Error && (fault.where.file == name || fault.message.contains(name));
        });
    });
    return files;
}

bool isWithin(const fs::path& file, const std::optional<fs::path>& place) {
    std::error_code ignored;
    const fs::path way = place ? fs::weakly_canonical(file, ignored)
                                     .lexically_relative(fs::weakly_canonical(fs::absolute(*place), ignored))
                               : "";
    return !way.empty() && *way.begin() != "..";
}

/// The party's own map has been loaded already.
void judgeOtherMaps(const FileNames& changed, const Playthrough& opened, const Version& version,
                    Diagnostics& diagnostics) {
    const GameDefinition& game = *opened.world().game;
    const bool hasPrefab = std::ranges::any_of(changed, isPrefabFile);
    const auto isChanged = [&](const std::string& name) { return changed.contains(name); };
    AssetCache assets = version.assets;
    for (const std::string& id : game.mapIds) {
        const std::string file = "maps/" + id + ".toml";
        if (id != opened.world().map->id &&
            (isChanged(file) || (hasPrefab && std::ranges::any_of(version.shipment.reachedFrom({file}), isChanged)))) {
            std::ignore = loadMap(game, {id}, opened.extensions(), diagnostics, &assets);
        }
    }
}

/// Whether the scripts still have every behaviour, ability and kind of interaction that they had.
bool hasAllOf(const Extensions& before, const Extensions& now) {
    const auto keeps = [](const std::vector<std::string>& those, const std::vector<std::string>& these) {
        return std::ranges::all_of(those, [&](const std::string& name) { return std::ranges::count(these, name) > 0; });
    };
    return keeps(before.behaviors, now.behaviors) && keeps(before.abilities, now.abilities) &&
           keeps(before.interactionKinds, now.interactionKinds);
}

std::string listed(const FileNames& files) {
    const std::size_t others = files.size() - 1;
    return *files.begin() + (others == 0   ? ""
                             : others == 1 ? " and " + *files.rbegin()
                                           : " and " + std::to_string(others) + " other files");
}

} // namespace

LiveGame::LiveGame(LiveOptions options)
    : options_(std::move(options)),
      timeline_([this](std::string_view line) { notes_.push_back({Note::Kind::Printed, std::string(line)}); }) {
    start();
}

void LiveGame::start() {
    Diagnostics diagnostics;
    if (std::optional<Version> version = Version::of(options_.game, options_.unsaved, diagnostics)) {
        start_ = options_.completeStart ? options_.completeStart(version->game, options_.start) : options_.start;
        const SaveStore saves(start_.saves, start_.slots);
        sparedSlots_ = idsOf(start_.slots);
        start_ = withSavesInside(start_);
        start_.saves.reset();
        if (start_.load && !saves.read(*start_.load)) {
            diagnostics.add(saves.explain(*start_.load, saves.read(*start_.load).error()));
        } else if (cutTo({{.start = start_, .standpoint = options_.standpoint}}, std::move(*version), {},
                         diagnostics) &&
                   options_.record) {
            recording_.emplace(*options_.record, start_, playthrough().world().game->actions, playthrough().hash());
        }
    }
    if (recording_ && !recording_->isWritable()) {
        report({Severity::Error, {*options_.record}, "cannot write the recording"});
    }
    setFaultsOfLoad(isRunning() ? Diagnostics() : diagnostics);
}

bool LiveGame::concernsGame(const std::string& name) const {
    return !isWithin(options_.game / name, options_.record) &&
           !(name.ends_with(".json") && isWithin(options_.game / name, options_.start.saves));
}

FileNames LiveGame::reload(const FileNames& changed) {
    FileNames fresh = changed;
    std::erase_if(fresh, [this](const std::string& name) { return !concernsGame(name); });
    if (!isRunning()) {
        if (!fresh.empty()) {
            std::erase_if(options_.unsaved, [&](const auto& entry) { return fresh.contains(entry.first); });
            start();
        }
        return isRunning() ? fresh : FileNames{};
    }
    // A file of an unknown kind, such as a log, matters only once another names it.
    const bool matters =
        std::ranges::any_of(fresh, [](const std::string& name) { return kindOfFile(name) != FileKind::Other; });
    heldBack_.insert(fresh.begin(), fresh.end());
    if (fresh.empty() || (!matters && faultsOfLoad_.empty())) {
        return {};
    }
    std::erase_if(heldBack_, [this](const std::string& name) { return version_->files->isCurrent(name); });

    Diagnostics faults;
    FileNames tried = heldBack_;
    while (!tried.empty()) {
        Diagnostics diagnostics;
        if (take(tried, diagnostics)) {
            std::erase_if(heldBack_, [&](const std::string& name) { return tried.contains(name); });
            notes_.push_back({Note::Kind::News, "Reloaded " + listed(tried)});
            break;
        }
        faults.add(diagnostics);
        // An error may show in another file than the one at fault; then only the files just saved get their chance.
        FileNames rest = blameless(tried, diagnostics);
        if (rest == tried) {
            std::erase_if(rest, [&](const std::string& name) { return !fresh.contains(name); });
        }
        tried = rest == tried ? FileNames{} : rest;
    }
    setFaultsOfLoad(faults);
    return tried;
}

bool LiveGame::take(const FileNames& files, Diagnostics& diagnostics) {
    // The game loads the maps that it travels to by itself.
    const AssetCache& inUse = *playthrough().world().map->assets;
    version_->assets.images.insert(inUse.images.begin(), inUse.images.end());
    version_->assets.models.insert(inUse.models.begin(), inUse.models.end());
    std::optional<Version> next = version_->with(files, diagnostics);
    if (!next) {
        return false;
    }
    Timeline::Approach approach = timeline_.approach();
    const auto changesMap = [&](const std::string& name) {
        return shapesMaps(name) || !GameFolder(next->files->root()).find(name);
    };
    if (std::ranges::any_of(files, changesMap)) {
        approach.origin.map.reset();
    }
    if (!cutTo(std::move(approach), std::move(*next), files, diagnostics)) {
        return false;
    }
    stopRecording("a reload");
    return true;
}

bool LiveGame::cutTo(Timeline::Approach approach, Version version, const FileNames& changed, Diagnostics& diagnostics) {
    Origin& origin = approach.origin;
    origin.game = version.game;
    const bool reusesMap = origin.map != nullptr;
    std::optional<Playthrough> opened = origin.open(timeline_.host(), &version.assets, diagnostics);
    if (opened && reusesMap && !hasAllOf(playthrough().extensions(), opened->extensions())) {
        std::ignore = loadMap(*origin.game, {origin.map->id}, opened->extensions(), diagnostics, &version.assets);
    }
    if (opened) {
        judgeOtherMaps(changed, *opened, version, diagnostics);
    }
    if (!opened || diagnostics.hasErrors()) {
        return false;
    }
    version_ = std::move(version);
    timeline_.begin(std::move(origin), std::move(*opened));
    noteCut();
    for (const Diagnostic& warning : diagnostics.all()) {
        note(warning);
    }
    collect();
    retake(timeline_, approach.moves, [this] { collect(); });
    playthrough().state().hostRequests = {};
    return true;
}

void LiveGame::cutOrReport(Timeline::Approach approach) {
    if (Diagnostics diagnostics; !cutTo(std::move(approach), *version_, {}, diagnostics)) {
        for (const Diagnostic& diagnostic : diagnostics.all()) {
            report(diagnostic);
        }
    }
}

void LiveGame::noteCut() {
    ++cuts_;
    faultsOfPlay_.clear();
    if (!std::exchange(commands_, {}).empty()) {
        notes_.push_back({Note::Kind::FailedCommand, "stopped"});
    }
}

void LiveGame::step(const Input& input) {
    const std::vector<PendingSave> pending = playthrough().state().saving.pending;
    timeline_.step(input);
    if (recording_ && !recording_->isStopped()) {
        recording_->add(input, playthrough().hash());
    }
    for (const auto& [tick, happening] : playthrough().log()) {
        if (happening.kind == HappeningKind::Save) {
            copyToDisk(happening.id, SaveStore::Former::BackUp);
        }
    }
    for (const PendingSave& save : pending) {
        if (save.isWritten && playthrough().state().saving.pending.empty()) {
            copyToDisk(save.slot, SaveStore::Former::Amend);
        }
    }
    collect();
}

/// The game keeps its saves in memory, so that a rewind takes them back.
void LiveGame::copyToDisk(const std::string& slot, SaveStore::Former former) {
    const auto save = playthrough().host().saves.read(slot);
    if (!save || !options_.start.saves || std::ranges::count(sparedSlots_, slot) > 0) {
        return;
    }
    if (const auto written = SaveStore(options_.start.saves).write(slot, *save, former); !written) {
        report(written.error());
    }
}

void LiveGame::run(const std::string& line) {
    notes_.push_back({Note::Kind::Command, line});
    const std::string before = playthrough().hash();
    commands_.push_back(timeline_.run(line));
    if (!commands_.back().answer(playthrough()) || playthrough().hash() != before) {
        stopRecording("a command that changes the game");
    }
    collect();
}

void LiveGame::jump(const Destination& destination) {
    const int cutsBefore = cuts_;
    cutOrReport(
        {{.bookmark = std::make_shared<const Bookmark>(Bookmark::of(playthrough())), .destination = destination}});
    if (cuts_ != cutsBefore) {
        stopRecording("a jump");
    }
}

std::vector<std::string> LiveGame::spawnsOf(const std::string& mapId) {
    Diagnostics diagnostics;
    const World& world = playthrough().world();
    const auto map = mapId == world.map->id
                         ? world.map
                         : loadMap(*game(), {mapId}, playthrough().extensions(), diagnostics, &version_->assets);
    std::vector<std::string> spawns;
    for (const EntityDefinition& entity : map ? std::span(map->entities) : std::span<const EntityDefinition>()) {
        if (entity.as<Entrance>() != nullptr) {
            spawns.push_back(entity.id);
        }
    }
    return spawns;
}

void LiveGame::restart() {
    const int cutsBefore = cuts_;
    cutOrReport({{.start = start_, .standpoint = options_.standpoint}});
    if (cuts_ != cutsBefore) {
        stopRecording("a restart");
    }
}

void LiveGame::rewind(std::int64_t tick) {
    tick = std::clamp(tick, earliestTick(), playthrough().tick());
    timeline_.rewind(tick);
    noteCut();
    if (recording_ && !recording_->isStopped()) {
        recording_->rewind(tick, playthrough().hash());
    }
    if (timeline_.origin().game != game()) {
        Timeline::Approach approach = timeline_.approach();
        approach.origin.map.reset();
        cutOrReport(std::move(approach));
    }
}

void LiveGame::stopRecording(const std::string& cause) {
    if (recording_ && !recording_->isStopped()) {
        note(recording_->stop(cause));
    }
}

void LiveGame::finish(Diagnostics& diagnostics) {
    if (recording_) {
        recording_->finish(options_.game, diagnostics);
    } else if (options_.record) {
        diagnostics.error({*options_.record}, "nothing is recorded, since the game never started");
    }
}

void LiveGame::collect() {
    for (const Diagnostic& diagnostic : playthrough().takeDiagnostics()) {
        report(diagnostic);
    }
    std::erase_if(commands_, [this](const Command& command) {
        const std::optional<Command::Answer> answer = command.answer(playthrough());
        if (answer && !answer->text.empty()) {
            notes_.push_back({answer->isError ? Note::Kind::FailedCommand : Note::Kind::Answer, answer->text});
        }
        return answer.has_value();
    });
}

void LiveGame::report(const Diagnostic& fault) {
    const auto isSame = [text = toString(fault)](const Diagnostic& other) { return toString(other) == text; };
    if (std::ranges::any_of(faultsOfPlay_, isSame)) {
        return;
    }
    note(fault);
    if (fault.severity == Severity::Error && faultsOfPlay_.size() < mostFaultsOfPlay) {
        faultsOfPlay_.push_back(fault);
    }
}

void LiveGame::setFaultsOfLoad(const Diagnostics& diagnostics) {
    const bool hadFaults = !std::exchange(faultsOfLoad_, {}).empty();
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        if (diagnostic.severity == Severity::Error) {
            faultsOfLoad_.push_back(diagnostic);
            note(diagnostic);
        }
    }
    if (hadFaults && faultsOfLoad_.empty()) {
        notes_.push_back({Note::Kind::News, "All files are sound again"});
    }
}

void LiveGame::note(const Diagnostic& diagnostic) {
    notes_.push_back(
        {diagnostic.severity == Severity::Error ? Note::Kind::Error : Note::Kind::Warning, toString(diagnostic)});
}

std::vector<Diagnostic> LiveGame::faults() const {
    std::vector<Diagnostic> all = faultsOfLoad_;
    all.insert(all.end(), faultsOfPlay_.begin(), faultsOfPlay_.end());
    return all;
}

} // namespace diorama
