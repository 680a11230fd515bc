#include "dialogue/terminal.h"

#include "base/files.h"
#include "base/game_folder.h"
#include "base/terminal_text.h"
#include "base/text.h"
#include "dialogue/bare_environment.h"
#include "dialogue/runner.h"

#include <fmt/core.h>

#include <istream>
#include <ostream>

namespace diorama::dialogue {
namespace fs = std::filesystem;
namespace {

enum Status { Done = 0, BadFile = 1, BadOptions = 2 };

/// Nobody presses a key between lines here, so a loop of lines would print for ever.
constexpr int mostLinesWithoutChoice = 100'000;

std::string shown(const Utterance& utterance) {
    return forTerminal((utterance.speaker.empty() ? "" : utterance.speaker + ": ") + utterance.text.plain);
}

/// Names files so that they can be opened from the working folder, and the first as it was typed.
Importer importerAround(const fs::path& first) {
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(fs::absolute(first, ignored), ignored);
    const GameFolder game(gameAround(real));
    return [=, inGame = importerFor(game)](std::string_view path, const std::string& importer) {
        std::error_code unused;
        auto file = inGame(path, fs::relative(importer, game.root(), unused));
        if (file) {
            const fs::path found = game.root() / file->name;
            file->name = found == real ? first : (first.is_absolute() ? found : fs::proximate(found, unused));
        }
        return file;
    };
}

class Terminal {
public:
    Terminal(const TalkOptions& options, std::istream& in, std::ostream& out, std::ostream& err)
        : options_(options), in_(in), out_(out), err_(err) {}

    Status run() {
        if (!applySettings()) {
            return BadOptions;
        }
        const std::optional<Script> script = load();
        if (!script) {
            return BadFile;
        }
        auto runner = Runner::start(*script, options_.title.value_or(""));
        if (!runner) {
            return fail(BadFile, {options_.file}, runner.error());
        }
        std::optional<Status> status = options_.checkOnly ? std::optional(Done) : std::nullopt;
        while (!status) {
            status = step(*runner);
        }
        return *status;
    }

private:
    Status fail(Status status, SourceLocation where, std::string message) {
        err_ << forTerminal(toString({Severity::Error, std::move(where), std::move(message)})) << '\n';
        return status;
    }

    bool applySettings() {
        for (const std::string_view setting : options_.settings) {
            const std::size_t equals = setting.find('=');
            const std::string_view name = trimmed(setting.substr(0, equals));
            if (equals == std::string_view::npos || name.empty()) {
                fail(BadOptions, {}, "--set needs NAME=VALUE, not " + inQuotes(setting));
                return false;
            }
            environment_.define(name, parseSetting(setting.substr(equals + 1)));
        }
        return true;
    }

    std::optional<Script> load() {
        auto text = readTextFile(options_.file, options_.file);
        if (!text) {
            fail(BadFile, text.error().where, text.error().message);
            return std::nullopt;
        }
        Diagnostics diagnostics;
        auto script = Script::compile({options_.file, std::move(*text)}, importerAround(options_.file), diagnostics,
                                      options_.actions);
        err_ << forTerminal(diagnostics.text());
        return script;
    }

    /// Gives a status once there is nothing more to do.
    std::optional<Status> step(Runner& runner) {
        Diagnostics warnings;
        const Step next = runner.next(environment_, warnings);
        if (!warnings.all().empty()) {
            err_ << forTerminal(warnings.text());
        }
        if (const auto* line = std::get_if<Line>(&next)) {
            return show(*line, runner);
        }
        if (const auto* fault = std::get_if<Diagnostic>(&next)) {
            return fail(BadFile, fault->where, fault->message);
        }
        return std::holds_alternative<End>(next) ? std::optional(Done) : std::nullopt;
    }

    bool performAll(const Utterance& utterance, Runner& runner) {
        for (const Mark& mark : utterance.text.marks) {
            if (!mark.mutation) {
                continue;
            }
            if (const auto done = runner.perform(*mark.mutation, environment_); !done) {
                fail(BadFile, done.error().where, done.error().message);
                return false;
            }
        }
        return true;
    }

    bool say(const Utterance& utterance, Runner& runner) {
        if (!utterance.text.plain.empty()) {
            out_ << shown(utterance) << '\n';
        }
        return performAll(utterance, runner);
    }

    std::optional<Status> show(const Line& line, Runner& runner) {
        if (++linesWithoutChoice_ > mostLinesWithoutChoice) {
            return fail(
                BadFile, line.where,
                fmt::format("this seems to loop for ever: {} lines have offered no choice", mostLinesWithoutChoice));
        }
        bool fine = say(line, runner);
        for (const Utterance& other : line.simultaneous) {
            fine = fine && say(other, runner);
        }
        if (!fine) {
            return BadFile;
        }
        return line.responses.empty() ? std::nullopt : offer(line, runner);
    }

    std::optional<Status> offer(const Line& line, Runner& runner) {
        linesWithoutChoice_ = 0;
        std::vector<std::size_t> listed;
        for (std::size_t index = 0; index < line.responses.size(); ++index) {
            if (line.responses[index].allowed) {
                listed.push_back(index);
                out_ << "  " << listed.size() << ") " << shown(line.responses[index]) << '\n';
            }
        }
        const std::optional<std::int64_t> number = options_.choices ? nextChoice() : ask(std::ssize(listed));
        if (!number) {
            return Done;
        }
        if (*number < 1 || *number > std::ssize(listed)) {
            return fail(BadOptions, line.responses.front().where,
                        fmt::format("--choose gives {}, but the choices here are 1 to {}", *number, listed.size()));
        }
        const std::size_t index = listed[static_cast<std::size_t>(*number - 1)];
        runner.choose(index);
        return performAll(line.responses[index], runner) ? std::nullopt : std::optional(BadFile);
    }

    std::optional<std::int64_t> nextChoice() {
        const std::vector<int>& choices = *options_.choices;
        return choicesUsed_ < choices.size() ? std::optional(choices[choicesUsed_++]) : std::nullopt;
    }

    std::optional<std::int64_t> ask(std::int64_t count) {
        out_.flush();
        for (std::string typed; std::getline(in_, typed);) {
            const std::optional<std::int64_t> number = parseInteger(trimmed(forTerminal(typed)));
            if (number >= 1 && number <= count) {
                return number;
            }
            err_ << "Type a number from 1 to " << count << ".\n";
        }
        return std::nullopt;
    }

    const TalkOptions& options_;
    std::istream& in_;
    std::ostream& out_;
    std::ostream& err_;
    BareEnvironment environment_;
    std::size_t choicesUsed_ = 0;
    int linesWithoutChoice_ = 0;
};

} // namespace

fs::path gameAround(const fs::path& file) {
    std::error_code ignored;
    for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (fs::exists(folder / "game.toml", ignored) || fs::exists(folder / "project.godot", ignored)) {
            return folder;
        }
    }
    return file.parent_path();
}

int talk(const TalkOptions& options, std::istream& in, std::ostream& out, std::ostream& err) {
    return Terminal(options, in, out, err).run();
}

} // namespace diorama::dialogue
