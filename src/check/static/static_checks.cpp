#include "check/static/static_checks.h"

#include "base/text.h"
#include "check/static/inspection.h"
#include "content/load/toml.h"
#include "dialogue/compiler/compiler.h"
#include "game/session.h"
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
        if (auto map = loadMap(inspection.game, {id}, started.front().session().extensions, ignored)) {
            inspection.maps[id] = std::move(map);
        }
    }
}

void gatherScripts(const Scripts& scripts, Inspection& inspection) {
    const GameFolder& folder = inspection.game.folder;
    for (const std::string& file : folder.filesUnder("scripts", ".lua")) {
        scanMentions(folder.readText(file).value_or(""), {file, 1}, inspection.mentions);
    }
    std::set<std::string> events;
    for (const auto& [name, function] : scripts.eventFunctions) {
        events.insert(name);
    }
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

void Inspection::add(Severity severity, std::string_view code, const SourceLocation& where, std::string message,
                     const Subject& subject) {
    findings.push_back({.severity = severity,
                        .code = std::string(code),
                        .where = where,
                        .message = std::move(message),
                        .subject = subject.id,
                        .map = subject.map});
}

void Inspection::add(std::string_view code, const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        add(diagnostic.severity, code, diagnostic.where, diagnostic.message);
    }
}

void Inspection::requireKnown(std::string_view noun, const Reference& name, std::span<const std::string> known,
                              std::string_view remedy, const Subject& subject) {
    if (std::ranges::find(known, name.name) == known.end()) {
        const std::string hint =
            likelyMeant(name.name, known) ? suggestion(name.name, known) : "; " + std::string(remedy);
        add(Severity::Error, "unknown-" + std::string(noun), name.where,
            "unknown " + std::string(noun) + ' ' + inQuotes(name.name) + hint, subject);
    }
}

const dialogue::Program* Inspection::dialogueIn(const std::string& file) {
    const auto [entry, isNew] = dialogues.try_emplace(file);
    std::optional<dialogue::Program>& program = entry->second;
    if (isNew) {
        Diagnostics diagnostics;
        const dialogue::Importer importer = dialogue::importerFor(game.folder);
        if (const auto source = importer(file, "")) {
            program = dialogue::compileProgram(*source, importer, diagnostics);
        } else {
            diagnostics.add(source.error());
        }
        if (diagnostics.hasErrors()) {
            program.reset();
        }
        add("bad-dialogue", diagnostics);
    }
    return program ? &*program : nullptr;
}

SourceLocation locateKey(const GameFolder& folder, const std::string& file, std::string_view key,
                         std::optional<std::size_t> element) {
    Diagnostics ignored;
    const std::optional<Node> root = readToml(folder, file, ignored);
    const Node* node = root ? root->find(key) : nullptr;
    if (node == nullptr) {
        return {file, 1};
    }
    const auto* list = node->as<Node::List>();
    return list != nullptr && element && *element < list->size() ? (*list)[*element].where : node->where;
}

void addStaticFindings(std::span<const Playthrough> maps, std::vector<Finding>& findings) {
    if (maps.empty()) {
        return;
    }
    World world = maps.front().world();
    WorldHost host(world);
    Inspection inspection{*world.game, host};
    gatherMaps(maps, inspection);
    gatherScripts(maps.front().session().scripts, inspection);
    for (const std::string& file : world.game->folder.filesUnder("", ".dialogue")) {
        inspection.dialogueIn(file);
    }

    checkExpressions(inspection);
    checkNames(inspection);
    checkDialogueReach(inspection);
    checkLayout(inspection);
    checkTranslations(inspection);
    checkWording(inspection);
    std::set<std::string> wanted{""};
    for (const Playthrough& playthrough : maps) {
        checkPoints(inspection, playthrough.world());
        wanted.insert(playthrough.world().map->id);
    }
    std::erase_if(inspection.findings, [&](const Finding& finding) { return !wanted.contains(finding.map); });
    merge(inspection.findings, findings);
}

} // namespace diorama
