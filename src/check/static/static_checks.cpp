#include "check/static/static_checks.h"

#include "check/static/inspection.h"
#include "game/playthrough.h"
#include "scan/shipment.h"
#include "script/scripts.h"
#include "world/conditions.h"

namespace diorama {
namespace {

void gatherMaps(std::span<const Playthrough> started, Inspection& inspection) {
    for (const Playthrough& playthrough : started) {
        inspection.maps[playthrough.world().map->id] = playthrough.world().map;
    }
    // Their faults have been reported already, or were not asked for.
    Diagnostics ignored;
    for (const std::string& id : inspection.game.mapIds) {
        if (inspection.maps.contains(id)) {
            continue;
        }
        if (auto map = loadMap(inspection.game, {id}, started.front().extensions(), ignored)) {
            inspection.maps[id] = std::move(map);
        }
    }
}

void gatherScripts(const Scripts& scripts, Inspection& inspection) {
    const GameFolder& folder = inspection.game.folder;
    for (const std::string& file : folder.filesUnder("scripts", ".lua")) {
        scanMentions(folder.readText(file).value_or(""), {file, 1}, inspection.mentions);
    }
    const std::vector<std::string> defined = namesIn(scripts.events);
    std::set<std::string> events(defined.begin(), defined.end());
    // One event may define another.
    constexpr std::string_view prefix = "events.";
    for (const std::string& name : inspection.mentions.definitions) {
        if (name.starts_with(prefix)) {
            events.insert(name.substr(prefix.size()));
        }
    }
    inspection.events.assign(events.begin(), events.end());
}

/// In the order of files and lines, once each: a fault in a template is met in every entity that uses it.
void merge(const std::vector<Finding>& found, std::vector<Finding>& findings) {
    using Spot = std::tuple<std::string, int, int>;
    const auto spotOf = [](const Finding& it) { return Spot(it.where.file, it.where.line, it.where.column); };
    std::set<Spot> errors;
    std::map<std::pair<Spot, std::string>, Finding> sorted;
    for (const Finding& finding : found) {
        if (finding.severity == Severity::Error) {
            errors.insert(spotOf(finding));
        }
        std::pair key(spotOf(finding), finding.where.within + finding.message);
        sorted.try_emplace(std::move(key), finding);
    }
    std::erase_if(findings,
                  [&](const Finding& it) { return it.severity == Severity::Warning && errors.contains(spotOf(it)); });
    for (auto& [key, finding] : sorted) {
        findings.push_back(std::move(finding));
    }
}

} // namespace

void addStaticFindings(std::span<const Playthrough> maps, std::vector<Finding>& findings, const CountRows& countRows) {
    if (maps.empty()) {
        return;
    }
    World world = maps.front().world();
    WorldEnvironment environment(world, &maps.front().scripts());
    Inspection inspection{*world.game, environment};
    gatherMaps(maps, inspection);
    gatherScripts(maps.front().scripts(), inspection);
    for (const std::string& file : dialogueFilesOf(*world.game)) {
        inspection.dialogueIn(file);
    }

    checkExpressions(inspection);
    for (const WrittenCall& call : inspection.mentions.calls) {
        if (const std::string* first = call.literal(0)) {
            inspection.firstArguments.emplace(call.function, *first);
        }
    }
    checkNames(inspection);
    checkDialogueReach(inspection);
    checkLayout(inspection);
    checkTranslations(inspection);
    checkWording(inspection);
    checkTextBoxes(inspection, countRows);
    std::set<std::string> wanted{""};
    for (const Playthrough& playthrough : maps) {
        checkPoints(inspection, playthrough.world());
        checkWalks(inspection, playthrough.world());
        wanted.insert(playthrough.world().map->id);
    }
    std::erase_if(inspection.findings, [&](const Finding& finding) { return !wanted.contains(finding.map); });
    merge(inspection.findings, findings);
}

} // namespace diorama
