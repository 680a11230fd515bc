#include "game/texts.h"

#include "base/text.h"
#include "check/static/inspection.h"
#include "content/translation/lua_texts.h"
#include "content/translation/po_entries.h"

#include <fmt/core.h>

/// Words that a player never gets to read: unreached dialogue, and missing translations.
namespace diorama {
namespace {

using dialogue::Address;
using dialogue::Program;
/// Files and lines.
using Lines = std::set<std::pair<std::string, int>>;

/// Finds all that a conversation could come to, with every condition either way.
class Reach {
public:
    explicit Reach(const Program& program) : program_(program), isSeen_(program.instructions.size()) {}

    void open(const std::optional<std::string>& title) {
        if (title) {
            visit(findTitle(program_, 0, title->empty() ? "start" : *title).value_or(0));
        } else {
            visit(findTitle(program_, 0, "start").value_or(0));
            visitEveryTitle();
        }
    }

    void addTo(Lines& lines) {
        while (!waiting_.empty()) {
            current_ = waiting_.back();
            waiting_.pop_back();
            const dialogue::Instruction& instruction = program_.instructions[current_];
            lines.emplace(instruction.where.file, instruction.where.line);
            std::visit([this](const auto& action) { follow(action); }, instruction.action);
        }
    }

private:
    void visit(Address address) {
        if (address < isSeen_.size() && !isSeen_[address]) {
            isSeen_[address] = true;
            waiting_.push_back(address);
        }
    }

    void visitEveryTitle() {
        for (const Program::File& file : program_.files) {
            for (const auto& [title, address] : file.addresses) {
                visit(address);
            }
        }
    }

    void branch(const auto& branches, Address otherwise) {
        for (const auto& one : branches) {
            visit(one.target);
        }
        visit(otherwise);
    }

    void follow(const dialogue::Say& /*say*/) { visit(current_ + 1); }
    void follow(const dialogue::Mutation& /*mutation*/) { visit(current_ + 1); }
    void follow(const dialogue::GoTo& goTo) { visit(goTo.target); }
    void follow(const dialogue::Offer& offer) { branch(offer.options, offer.otherwise); }
    void follow(const dialogue::Draw& draw) { branch(draw.lots, draw.otherwise); }
    void follow(const dialogue::Match& match) { branch(match.cases, match.otherwise); }

    void follow(const dialogue::Test& test) {
        visit(current_ + 1);
        visit(test.otherwise);
    }

    void follow(const dialogue::Jump& jump) {
        if (jump.returns) {
            visit(current_ + 1);
        }
        if (const auto address = findTitle(program_, jump.file, jump.title.key)) {
            visit(*address);
        } else if (jump.title.key != dialogue::endTitle && jump.title.key != dialogue::endAllTitle) {
            visitEveryTitle();
        }
    }

    const Program& program_;
    std::vector<bool> isSeen_;
    std::vector<Address> waiting_;
    Address current_ = 0;
};

/// Once for each title that has such lines, or once for a file that is never played.
void reportUnreached(Inspection& inspection, const Program& program, const Lines& reached) {
    const Program::File& file = program.files.front();
    const auto first = reached.lower_bound({file.name, 0});
    const bool isPlayed = first != reached.end() && first->first == file.name;
    std::set<Address> titles;
    for (const auto& [title, address] : file.addresses) {
        titles.insert(address);
    }
    bool hasReported = false;
    for (Address address = 0; address < program.instructions.size(); ++address) {
        const auto& [action, where] = program.instructions[address];
        hasReported = hasReported && !(isPlayed && titles.contains(address));
        if (hasReported || !std::holds_alternative<dialogue::Say>(action) || where.file != file.name ||
            reached.contains({where.file, where.line})) {
            continue;
        }
        hasReported = true;
        inspection.add(Severity::Warning, "unreached-dialogue", where,
                       isPlayed ? "no conversation comes to this line; jump to its title, name that in an "
                                  "\"interact\" or a call of say, or remove it"
                                : "nothing plays this file; name it in an \"interact\" or a call of say, or remove it");
    }
}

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
    for (const PoEntry& entry : entries) {
        const bool isEnglishAlready =
            texts.language().starts_with("en") && std::ranges::count(engineTexts, entry.text) > 0;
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

void checkDialogueReach(Inspection& inspection) {
    // A file that does not load may hold the only way to a line.
    const auto isBroken = [](const auto& entry) { return !entry.second; };
    if (!inspection.hasEveryMap() || std::ranges::any_of(inspection.dialogues, isBroken)) {
        return;
    }
    Lines reached;
    for (const auto& [file, program] : inspection.dialogues) {
        Reach reach(*program);
        for (const Opening& opening : inspection.openings) {
            if (opening.file == file) {
                reach.open(opening.title);
            }
        }
        reach.addTo(reached);
    }
    for (const auto& [file, program] : inspection.dialogues) {
        reportUnreached(inspection, *program, reached);
    }
}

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
            inspection.add(Severity::Error, "missing-translation", locateKey(game.folder, "game.toml", "languages", i),
                           fmt::format("choosing {} fails: {}", inQuotes(language), file.error()));
        } else if (const std::optional<Texts> texts = Texts::load(game, language, diagnostics)) {
            reportUntranslated(inspection, *texts, entries, sources);
        }
        inspection.add("bad-translation", diagnostics);
    }
}

} // namespace diorama
