#include "check/playtest/trial.h"

#include "game/input_file.h"

#include <sstream>

namespace diorama {

std::string TestResult::replay() const {
    std::ostringstream text;
    InputRecorder recorder(text, *start, actions);
    for (const Input& input : inputs) {
        recorder.add(input);
    }
    recorder.finish(hash);
    return text.str();
}

std::expected<Trial, Diagnostic> Trial::start(const std::shared_ptr<const GameDefinition>& game,
                                              const StartOptions& options) {
    Diagnostics diagnostics;
    if (std::optional<Playthrough> playthrough = Playthrough::start(game, options, diagnostics)) {
        return Trial(std::move(*playthrough), options);
    }
    return std::unexpected(*std::ranges::find(diagnostics.all(), Severity::Error, &Diagnostic::severity));
}

Trial::Trial(Playthrough playthrough, StartOptions options)
    : playthrough_(std::move(playthrough)), options_(std::move(options)) {
    noteErrors();
}

void Trial::step(const Input& input) {
    inputs_.push_back(input);
    playthrough_.step(input);
    noteErrors();
}

void Trial::restart() {
    const GameState& state = playthrough_.state();
    const std::string& lastSlot = state.saving.lastSlot;
    if (auto next = start(world().game, {.seed = options_.seed,
                                         .battles = options_.battles,
                                         .language = state.texts.language(),
                                         .textSpeed = state.textSpeed,
                                         .lastSlot = lastSlot.empty() ? std::nullopt : std::optional(lastSlot),
                                         .slots = playthrough_.host().saves.contents(),
                                         .title = true})) {
        *this = std::move(*next);
    } else if (!error_) {
        error_ = next.error();
    }
}

Trial::Snapshot Trial::snapshot() const {
    return {playthrough_.snapshot(), options_, inputs_};
}

void Trial::restore(const Snapshot& snapshot) {
    playthrough_.restore(snapshot.game);
    options_ = snapshot.options;
    inputs_ = snapshot.inputs;
}

void Trial::noteErrors() {
    for (Diagnostic& diagnostic : playthrough_.takeDiagnostics()) {
        if (!error_ && diagnostic.severity == Severity::Error) {
            error_ = std::move(diagnostic);
        }
    }
}

TestResult Trial::result(std::string name, std::optional<Diagnostic> failure) const {
    return {std::move(name), std::move(failure), options_, inputs_, playthrough_.hash(), world().game->actions};
}

std::string lockNames(const World& world) {
    std::string names;
    for (std::size_t lock = 0; lock < namesOf(Lock{}).size(); ++lock) {
        if (world.locks.holds(static_cast<Lock>(lock))) {
            names.append(names.empty() ? "" : ", ").append(namesOf(Lock{})[lock]);
        }
    }
    return names;
}

} // namespace diorama
