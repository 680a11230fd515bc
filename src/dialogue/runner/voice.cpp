#include "dialogue/runner/voice.h"

#include "base/text.h"
#include "dialogue/runner/composer.h"

namespace diorama::dialogue {
namespace {

struct Key {
    std::string_view context;
    std::string_view text;
};

/// Dialogue Manager's versions and settings differ in how they key a line; the first here is what we export.
std::vector<Key> keysOf(const Speech& speech) {
    const std::string_view text = speech.text.key;
    if (speech.id.empty()) {
        return {{"", text}, {speakerContext, text}};
    }
    return {{speech.id, text}, {speakerContext, speech.id}, {"", speech.id}};
}

std::optional<std::string> translate(const Translator& translator, const std::vector<Key>& keys) {
    for (const Key& key : keys) {
        std::optional<std::string> found = translator(key.context, key.text);
        if (found && !found->empty()) {
            return found;
        }
    }
    return std::nullopt;
}

/// The error is the cause alone.
std::expected<RichText, std::string> composeTranslation(std::string_view translation, Environment& environment) {
    Diagnostics faults;
    std::vector<Expression> unused;
    const Markup markup = parseMarkup(Excerpt(translation, {}), {faults, unused, environment.actions()});
    if (faults.hasErrors()) {
        return std::unexpected(faults.all().front().message);
    }
    auto text = compose(markup, environment);
    if (!text) {
        return std::unexpected(text.error().message);
    }
    return std::move(*text);
}

} // namespace

std::optional<std::string> translationOf(const Speech& speech, const Translator& translator) {
    return speech.text.key.empty() ? std::nullopt : translate(translator, keysOf(speech));
}

std::expected<Utterance, Diagnostic> utter(const Speech& speech, const Translator& translator, Environment& environment,
                                           Diagnostics& warnings) {
    const auto translated = [&](const Phrase& phrase, const std::vector<Key>& keys) -> std::optional<RichText> {
        const auto translation = translator && !phrase.key.empty() ? translate(translator, keys) : std::nullopt;
        if (!translation) {
            return std::nullopt;
        }
        auto text = composeTranslation(*translation, environment);
        if (!text) {
            warnings.warning(speech.where,
                             "the translation " + inQuotes(*translation) + " is not used: " + text.error());
            return std::nullopt;
        }
        return std::move(*text);
    };

    const auto speaker = compose(speech.speaker.markup, environment);
    if (!speaker) {
        return std::unexpected(speaker.error());
    }
    const std::string_view name = speech.speaker.key;
    const std::string shownName =
        translated(speech.speaker, {{speakerContext, name}, {"", name}}).value_or(*speaker).plain;

    std::optional<RichText> translation = translated(speech.text, keysOf(speech));
    auto text = translation ? std::move(*translation) : compose(speech.text.markup, environment);
    if (!text) {
        return std::unexpected(text.error());
    }
    return Utterance{shownName, speaker->plain, std::move(*text), speech.tags, speech.id, speech.where};
}

} // namespace diorama::dialogue
