#include "game/texts.h"

#include "base/languages.h"
#include "base/text.h"

namespace diorama {

std::optional<Texts> Texts::load(const GameDefinition& game, const std::string& language, Diagnostics& diagnostics) {
    Texts texts;
    texts.language_ = language;
    const std::string name = "locale/" + language + ".po";
    if (!game.folder.find(name)) {
        if (language == game.languages.front()) {
            return texts;
        }
        if (std::ranges::count(game.languages, language) == 0) {
            if (const auto closest = closestLanguage({&language, 1}, game.languages)) {
                return load(game, *closest, diagnostics);
            }
            diagnostics.error({},
                              "the game has no language " + inQuotes(language) + suggestion(language, game.languages));
            return std::nullopt;
        }
    }
    const auto text = game.folder.readText(name);
    if (!text) {
        diagnostics.add(text.error());
        return std::nullopt;
    }
    const std::size_t errorsBefore = diagnostics.errorCount();
    Catalog catalog = Catalog::read(*text, name, diagnostics);
    const std::string general = language.substr(0, language.find_first_of("_-@"));
    if (general != language && language != game.languages.front() && game.folder.find("locale/" + general + ".po")) {
        catalog.fallBackOn(load(game, general, diagnostics).value_or(Texts()).catalog());
    }
    texts.catalog_ = std::make_shared<const Catalog>(std::move(catalog));
    return diagnostics.errorCount() > errorsBefore ? std::nullopt : std::optional(std::move(texts));
}

std::optional<std::string> Texts::find(std::string_view context, std::string_view text) const {
    const std::string* found = catalog_->find(context, text);
    found = found != nullptr ? found : catalog_->find("", text);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

} // namespace diorama
