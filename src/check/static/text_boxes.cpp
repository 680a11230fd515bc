#include "base/text.h"
#include "check/static/inspection.h"
#include "content/keys/reader.h"
#include "content/translation/po_entries.h"
#include "dialogue/bare_environment.h"
#include "dialogue/key_tags.h"
#include "dialogue/runner/composer.h"
#include "dialogue/runner/voice.h"
#include "game/portraits.h"
#include "game/texts.h"

#include <fmt/core.h>

#include <algorithm>

/// What a text box would show wrongly: a portrait that is not there, and a line that is too long.
namespace diorama {
namespace {

struct WrittenLine {
    const dialogue::Speech* speech = nullptr;
    bool isChoice = false;
};

/// An imported file's lines are met again in each importer, and their findings are merged later.
std::vector<WrittenLine> linesOfGame(const Inspection& inspection) {
    std::vector<WrittenLine> lines;
    for (const auto& [file, program] : inspection.dialogues) {
        if (!program) {
            continue;
        }
        for (const dialogue::Instruction& instruction : program->instructions) {
            if (const auto* say = std::get_if<dialogue::Say>(&instruction.action)) {
                for (const dialogue::Speech& speech : say->speeches) {
                    lines.push_back({&speech});
                }
            } else if (const auto* offer = std::get_if<dialogue::Offer>(&instruction.action)) {
                for (const dialogue::Offer::Option& option : offer->options) {
                    lines.push_back({&option.speech, true});
                }
            }
        }
    }
    return lines;
}

const Portraits* portraitsOnAnyMap(const Inspection& inspection, const std::string& speaker) {
    const Portraits* found = portraitsOf(inspection.game, speaker);
    for (const auto& [id, map] : inspection.maps) {
        for (const std::string& name : {speaker, lowercase(speaker)}) {
            if (const auto entity = map->entityIndices.find(name);
                found == nullptr && entity != map->entityIndices.end()) {
                found = portraitsOf(inspection.game, map->entities[entity->second].character);
            }
        }
    }
    return found;
}

/// Tags may have other uses, so one beside a portrait's is doubted only if it looks like a slip.
void checkPortraitTags(Inspection& inspection, const dialogue::Speech& speech) {
    const Portraits* portraits = speech.tags.empty() ? nullptr : portraitsOnAnyMap(inspection, speech.speaker.key);
    if (portraits == nullptr) {
        return;
    }
    const std::vector<std::string> names = idsOf(*portraits);
    const auto isPortrait = [&](const std::string& tag) { return portraits->contains(tag); };
    const bool namesOne = std::ranges::any_of(speech.tags, isPortrait);
    for (const std::string& tag : speech.tags) {
        if (!isPortrait(tag) && !tag.contains('=') && (!namesOne || likelyMeant(tag, names))) {
            inspection.add(Severity::Warning, "unknown-portrait", speech.where,
                           fmt::format("{} has no portrait {}{}", inQuotes(speech.speaker.key), inQuotes(tag),
                                       suggestion(tag, names)));
        }
    }
}

class LineMeasurer {
public:
    LineMeasurer(Inspection& inspection, const CountRows& countRows, Texts texts)
        : inspection_(inspection), countRows_(countRows), texts_(std::move(texts)) {
        for (const auto& [name, value] : inspection.game.flags) {
            flags_.define(name, value);
        }
        const std::string file = "locale/" + texts_.language() + ".po";
        for (const PoEntry& entry : readPoEntries(inspection.game.folder.readText(file).value_or(""), file, ignored_)) {
            for (const std::string& translation : entry.translations) {
                translated_.try_emplace(translation, entry.where);
            }
        }
    }

    void measure(const WrittenLine& line) {
        const dialogue::Speech& speech = *line.speech;
        const auto translation = dialogue::translationOf(
            speech, [this](std::string_view context, std::string_view text) { return texts_.find(context, text); });
        if (!translation && !isOriginal()) {
            return;
        }
        std::vector<dialogue::Expression> unused;
        const dialogue::Markup markup = translation
                                            ? dialogue::parseMarkup(dialogue::Excerpt(*translation, {}),
                                                                    {ignored_, unused, inspection_.game.actions})
                                            : speech.text.markup;
        if (auto text = dialogue::compose(longestForm(markup).first, flags_)) {
            judge({"", speech.speaker.key, std::move(*text), speech.tags, "", speech.where}, translation,
                  line.isChoice);
        }
    }

    /// Takes the text of a script's message.
    void measure(const std::string& text, const SourceLocation& where, bool isTranslated) {
        const auto translation = isTranslated ? texts_.find("", text) : std::nullopt;
        if (auto read = dialogue::readKeyTags(translation.value_or(text), inspection_.game.actions);
            read && (translation || isOriginal())) {
            judge({.text = std::move(*read), .where = where}, translation, false);
        }
    }

private:
    [[nodiscard]] bool isOriginal() const { return texts_.language() == inspection_.game.languages.front(); }

    /// Takes the longest of each set of alternatives, and a value as it is when the game starts. Returns its bytes too.
    std::pair<dialogue::Markup, std::size_t> longestForm(const dialogue::Markup& markup) {
        using enum dialogue::Piece::Kind;
        dialogue::Markup form;
        std::size_t bytes = 0;
        for (const dialogue::Piece& piece : markup) {
            if (piece.kind == Pick || piece.kind == Conditional) {
                std::pair<dialogue::Markup, std::size_t> longest;
                for (const dialogue::Markup& part : piece.parts) {
                    auto other = longestForm(part);
                    longest = other.second > longest.second ? std::move(other) : std::move(longest);
                }
                std::ranges::move(longest.first, std::back_inserter(form));
                bytes += longest.second;
            } else if (piece.kind == Insert) {
                form.push_back({Text, toText(piece.expression->evaluate(flags_).value_or(Value()))});
                bytes += form.back().text.size();
            } else {
                form.push_back(piece);
                bytes += piece.kind == Text || piece.kind == Key ? piece.text.size() : 0;
            }
        }
        return {std::move(form), bytes};
    }

    void judge(const dialogue::Utterance& utterance, const std::optional<std::string>& translation, bool isChoice) {
        const Portraits* portraits = portraitsOnAnyMap(inspection_, utterance.speakerId);
        const Portrait* portrait = portraits != nullptr ? portraitAmong(*portraits, utterance.tags) : nullptr;
        const auto [rows, most] = countRows_(inspection_.game, texts_, utterance,
                                             portrait != nullptr ? portrait->second.get() : nullptr, isChoice);
        if (rows <= most) {
            return;
        }
        const auto entry = translation ? translated_.find(*translation) : translated_.end();
        const std::string what =
            translation ? fmt::format("the translation into {} of the line at {}:{}", inQuotes(texts_.language()),
                                      utterance.where.file, utterance.where.line)
                        : "this line";
        inspection_.add(
            Severity::Warning, "line-overflow", entry != translated_.end() ? entry->second : utterance.where,
            fmt::format("{} overflows its box: it takes {} rows, and there is room for {}; shorten it or split it",
                        what, rows, most));
    }

    Inspection& inspection_;
    const CountRows& countRows_;
    Texts texts_;
    dialogue::BareEnvironment flags_;
    /// Faults of syntax are reported by other checks.
    Diagnostics ignored_;
    /// Where each translation stands in its file.
    ById<SourceLocation> translated_;
};

void measureMessages(std::span<const WrittenCall> calls, LineMeasurer& measurer) {
    for (std::size_t at = 0; at < calls.size(); ++at) {
        if (calls[at].function != "ui.message") {
            continue;
        }
        const bool isTranslated = calls[at].literal(0) == nullptr && at + 1 < calls.size() &&
                                  calls[at + 1].function == "tr" && calls[at + 1].where.line == calls[at].where.line;
        if (const std::string* text = calls[isTranslated ? at + 1 : at].literal(0)) {
            measurer.measure(*text, calls[at].where, isTranslated);
        }
    }
}

} // namespace

void checkTextBoxes(Inspection& inspection, const CountRows& countRows) {
    const std::vector<WrittenLine> lines = linesOfGame(inspection);
    for (const WrittenLine& line : lines) {
        checkPortraitTags(inspection, *line.speech);
    }
    for (const std::string& language : inspection.game.languages) {
        Diagnostics ignored;
        if (std::optional<Texts> texts = countRows ? Texts::load(inspection.game, language, ignored) : std::nullopt) {
            LineMeasurer measurer(inspection, countRows, std::move(*texts));
            for (const WrittenLine& line : lines) {
                measurer.measure(line);
            }
            measureMessages(inspection.mentions.calls, measurer);
        }
    }
}

} // namespace diorama
