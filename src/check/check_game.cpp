#include "check/check_game.h"

#include "check/picture.h"
#include "check/silences.h"
#include "check/static/static_checks.h"
#include "game/playthrough.h"
#include "script/scripts.h"

#include <thread>

namespace diorama {
namespace {

/// More than this only wait for each other.
constexpr unsigned mostThreads = 8;

void append(std::vector<Finding>& findings, std::vector<Finding> more) {
    std::ranges::move(more, std::back_inserter(findings));
}

/// A new game on each map that loads.
std::vector<Playthrough> startMaps(const std::shared_ptr<const GameDefinition>& game, const CheckOptions& options,
                                   Diagnostics& diagnostics) {
    std::vector<Playthrough> started;
    for (const std::string& id : options.map ? std::vector{*options.map} : game->mapIds) {
        const StartOptions start{.map = id == game->start.map ? std::nullopt : std::optional(id)};
        if (std::optional<Playthrough> playthrough = Playthrough::start(game, start, diagnostics)) {
            for (Diagnostic& diagnostic : playthrough->takeDiagnostics()) {
                diagnostics.add(std::move(diagnostic));
            }
            started.push_back(std::move(*playthrough));
        }
    }
    return started;
}

SearchOptions searchOptionsOf(const CheckOptions& options) {
    SearchOptions search;
    const auto cores = static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, mostThreads));
    search.threads = options.threads > 0 ? options.threads : cores;
    search.mostSteps = options.mostSteps.value_or(search.mostSteps);
    search.recordsWarnings = options.recordsWarnings;
    return search;
}

/// A map that has loaded, and what the static checks have said of it.
struct MapNotes {
    Silences silences;
    std::vector<Finding> findings;
};

/// Drops the findings that their maps silence.
ById<MapNotes> sortOut(std::span<const Playthrough> maps, std::vector<Finding>& findings) {
    ById<MapNotes> notes;
    for (const Playthrough& playthrough : maps) {
        const MapDefinition& map = *playthrough.world().map;
        notes.emplace(map.id, MapNotes{Silences(map)});
    }
    for (Finding& finding : std::exchange(findings, {})) {
        if (const auto own = notes.find(finding.map); own != notes.end()) {
            if (own->second.silences.cover(finding)) {
                continue;
            }
            own->second.findings.push_back(finding);
        }
        findings.push_back(std::move(finding));
    }
    return notes;
}

void searchMap(const World& world, const SearchOptions& search, bool drawsPicture, MapNotes& notes,
               CheckReport& report) {
    const Survey survey = surveyMap(world, search);
    std::vector<Finding> found = findingsOf(survey, world.game, search);
    std::erase_if(found, [&](const Finding& finding) { return notes.silences.cover(finding); });
    append(found, notes.silences.unused());
    append(report.findings, found);
    append(notes.findings, std::move(found));
    report.maps.push_back(
        {world.map->id, survey.exploration.steps, drawsPicture ? drawPicture(survey, notes.findings) : ""});
}

/// `game` is null if it did not load.
CheckReport checkLoaded(const std::shared_ptr<const GameDefinition>& game, const CheckOptions& options,
                        Diagnostics& diagnostics) {
    const std::vector<Playthrough> maps = game ? startMaps(game, options, diagnostics) : std::vector<Playthrough>{};
    CheckReport report;
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        report.findings.push_back({diagnostic.severity, "load", diagnostic.where, diagnostic.message});
    }
    // Before the searches, so that silences and pictures cover these too.
    addStaticFindings(maps, report.findings, options.countRows);
    ById<MapNotes> notes = sortOut(maps, report.findings);

    SearchOptions search = searchOptionsOf(options);
    for (std::size_t i = 0; i < maps.size(); ++i) {
        const World& world = maps[i].world();
        search.functions = &maps[i].scripts();
        if (options.onProgress) {
            search.onProgress = [&](double share) {
                options.onProgress(world.map->id, (static_cast<double>(i) + share) / static_cast<double>(maps.size()));
            };
        }
        searchMap(world, search, options.drawsPictures, notes.at(world.map->id), report);
        if (search.onProgress) {
            search.onProgress(1);
        }
    }
    return report;
}

} // namespace

bool CheckReport::hasErrors() const {
    return std::ranges::count(findings, Severity::Error, &Finding::severity) > 0;
}

CheckReport checkGame(const std::filesystem::path& folder, const CheckOptions& options) {
    Diagnostics diagnostics;
    return checkLoaded(loadGame(folder, diagnostics), options, diagnostics);
}

CheckReport checkGame(const GameFolder& folder, const CheckOptions& options) {
    Diagnostics diagnostics;
    return checkLoaded(loadGame(folder, diagnostics), options, diagnostics);
}

} // namespace diorama
