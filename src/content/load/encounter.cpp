#include "content/load/encounter.h"

#include "content/keys/values.h"
#include "content/load/toml.h"

namespace diorama {
namespace {

std::optional<Value> encounterOf(const GameDefinition& game, const Node& node, Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    Assets assets(game.folder, diagnostics);
    Reader reader(assets, diagnostics);
    reader.learnNames(game);
    Value encounter;
    try {
        readValue(reader, Key{.name = "encounter", .meaning = Meaning::Encounter}, node, encounter);
    } catch (const LoadAbandoned&) {
        return std::nullopt;
    }
    return diagnostics.errorCount() > errorsBefore ? std::nullopt : std::optional(std::move(encounter));
}

} // namespace

std::optional<Value> readEncounter(const GameDefinition& game, const std::string& text, const std::string& source,
                                   Diagnostics& diagnostics) {
    Diagnostics faults;
    const std::optional<Node> root = parseToml("encounter = " + text, source, faults);
    std::optional<Value> encounter = root ? encounterOf(game, *root->find("encounter"), faults) : std::nullopt;
    // Its lines and columns are those of no file.
    for (const Diagnostic& fault : faults.all()) {
        diagnostics.add({fault.severity, {}, source + ": " + fault.message});
    }
    return encounter;
}

std::optional<std::string> faultOfEncounter(const GameDefinition& game, const Value& encounter) {
    Diagnostics faults;
    const std::optional<Node> node = game.kits.empty() ? std::nullopt : nodeOfValue(encounter, {});
    return node && !encounterOf(game, *node, faults) ? std::optional(faults.all().front().message) : std::nullopt;
}

} // namespace diorama
