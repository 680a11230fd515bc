#include "check/check_game.h"

#include "base/text.h"
#include "check/picture.h"
#include "check/static/static_checks.h"
#include "game/playthrough.h"

#include <fmt/core.h>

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

/// Drops the findings that a map silences, and adds a warning for each silence that has nothing to silence.
void applySilences(const MapDefinition& map, std::vector<Finding>& findings) {
    const auto matches = [&](const Silence& silence, const Finding& finding) {
        return finding.map == map.id && finding.code == silence.code.name &&
               (silence.id.empty() || silence.id == finding.subject);
    };
    std::vector<Finding> unused;
    for (const Silence& silence : map.silences) {
        if (std::ranges::none_of(findings, [&](const Finding& finding) { return matches(silence, finding); })) {
            const std::string about = silence.id.empty() ? "" : " about " + inQuotes(silence.id);
            unused.push_back({.code = "unused-silence",
                              .where = silence.code.where,
                              .message = fmt::format("this map has no {} finding{} to silence; remove the entry",
                                                     inQuotes(silence.code.name), about),
                              .subject = silence.id,
                              .map = map.id});
        }
    }
    std::erase_if(findings, [&](const Finding& finding) {
        return std::ranges::any_of(map.silences, [&](const Silence& silence) { return matches(silence, finding); });
    });
    append(findings, std::move(unused));
}

SearchOptions searchOptionsOf(const CheckOptions& options) {
    SearchOptions search;
    const auto cores = static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, mostThreads));
    search.threads = options.threads > 0 ? options.threads : cores;
    search.mostSteps = options.mostSteps.value_or(search.mostSteps);
    return search;
}

void searchMap(const World& world, const SearchOptions& search, bool drawsPicture, CheckReport& report) {
    const Survey survey = surveyMap(world, search);
    append(report.findings, findingsOf(survey, world.game, search));
    applySilences(*world.map, report.findings);
    std::vector<Finding> shown;
    std::ranges::copy_if(report.findings, std::back_inserter(shown),
                         [&](const Finding& finding) { return drawsPicture && finding.map == world.map->id; });
    report.maps.push_back({world.map->id, survey.exploration.steps, drawsPicture ? drawPicture(survey, shown) : ""});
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
    addStaticFindings(maps, report.findings);

    SearchOptions search = searchOptionsOf(options);
    for (std::size_t i = 0; i < maps.size(); ++i) {
        const World& world = maps[i].world();
        if (options.onProgress) {
            search.onProgress = [&](double share) {
                options.onProgress(world.map->id, (static_cast<double>(i) + share) / static_cast<double>(maps.size()));
            };
        }
        searchMap(world, search, options.drawsPictures, report);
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
