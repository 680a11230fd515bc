#include "browser/replay.h"

#include "base/files.h"
#include "game/state_json.h"

namespace diorama {

Replay::Replay(const std::shared_ptr<const GameDefinition>& game, const std::string& text) {
    const std::string name = "replay";
    const auto decoded = decodeText(text, name);
    if (!decoded) {
        messages_.report(decoded.error());
        return;
    }
    Diagnostics diagnostics;
    std::optional<InputFile> file = parseInputFile(*decoded, name, diagnostics);
    if (file) {
        // A replay leaves the player's own saves alone.
        file->options.saves.reset();
        input_.emplace(std::move(file->spans));
        playthrough_ = Playthrough::start(game, file->options, diagnostics, {.print = printLine});
    }
    messages_.report(diagnostics);
}

bool Replay::play(int mostTicks) {
    for (int tick = 0; tick < mostTicks && !input_->isOver(); ++tick) {
        playthrough_->step(input_->next());
        log_.insert(log_.end(), playthrough_->log().begin(), playthrough_->log().end());
    }
    for (const Diagnostic& diagnostic : playthrough_->takeDiagnostics()) {
        messages_.report(diagnostic);
    }
    return input_->isOver();
}

std::string Replay::state() const {
    return stateJson(*playthrough_, log_);
}

} // namespace diorama
