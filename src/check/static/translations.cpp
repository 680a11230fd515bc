#include "base/text.h"
#include "check/static/inspection.h"
#include "content/translation/po_entries.h"
#include "game/texts.h"
#include "scan/lua_texts.h"
#include "scan/translation_template.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

/// Where each text of the dialogue and the scripts first stands.
ById<SourceLocation> sourcesOfTexts(const Inspection& inspection) {
    ById<SourceLocation> sources;
    for (const auto& [file, program] : inspection.dialogues) {
        for (std::size_t i = 0; program && i < program->files.front().strings.size(); ++i) {
            const dialogue::Translatable& line = program->files.front().strings[i];
            sources.try_emplace(line.text, line.where);
        }
    }
    const GameFolder& folder = inspection.game.folder;
    for (const std::string& file : folder.filesUnder("scripts", ".lua")) {
        for (const SourceText& text : findLuaTexts(folder.readText(file).value_or(""), file)) {
            sources.try_emplace(text.text, text.where);
        }
    }
    return sources;
}

/// Once for each file that has such texts. Names and the engine's own words are counted at the catalogue itself.
void reportUntranslated(Inspection& inspection, const Texts& texts, std::span<const PoEntry> entries,
                        const ById<SourceLocation>& sources) {
    const std::string catalog = "locale/" + texts.language() + ".po";
    ById<std::vector<Reference>> missing;
    const std::vector<std::string> english = textsOfEngine();
    for (const PoEntry& entry : entries) {
        const bool isEnglishAlready = texts.language().starts_with("en") && std::ranges::count(english, entry.text) > 0;
        if (!entry.text.empty() && !isEnglishAlready && !texts.find(entry.context, entry.text)) {
            const auto source = sources.find(entry.text);
            const SourceLocation where = source != sources.end() ? source->second : SourceLocation{catalog, 1};
            missing[where.file].push_back({entry.text, where});
        }
    }
    for (const auto& [file, list] : missing) {
        const std::string others = list.size() > 1 ? fmt::format(" and {} more", list.size() - 1) : "";
        inspection.add(Severity::Warning, "missing-translation", list.front().where,
                       fmt::format("{} has no translation of {}{}; update it from the template that \"diorama "
                                   "strings\" writes",
                                   catalog, inQuotes(list.front().name), others));
    }
}

} // namespace

void checkTranslations(Inspection& inspection) {
    const GameDefinition& game = inspection.game;
    if (game.languages.size() < 2) {
        return;
    }
    Diagnostics ignored;
    const std::vector<PoEntry> entries = readPoEntries(translationTemplate(game, ignored), "", ignored);
    const ById<SourceLocation> sources = sourcesOfTexts(inspection);
    for (std::size_t i = 1; i < game.languages.size(); ++i) {
        const std::string& language = game.languages[i];
        Diagnostics diagnostics;
        if (const auto file = game.folder.find("locale/" + language + ".po"); !file) {
            inspection.add(Severity::Error, "missing-translation", inspection.locateKey("game.toml", "languages", i),
                           fmt::format("choosing {} fails: {}", inQuotes(language), file.error()));
        } else if (const std::optional<Texts> texts = Texts::load(game, language, diagnostics)) {
            reportUntranslated(inspection, *texts, entries, sources);
        }
        inspection.add("bad-translation", diagnostics);
    }
}

} // namespace diorama
