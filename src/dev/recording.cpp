#include "dev/recording.h"

#include <fmt/core.h>

namespace diorama {

Recording::Recording(std::filesystem::path file, StartOptions start, ActionList actions, std::string hash)
    : file_(std::move(file)), start_(std::move(start)), actions_(std::move(actions)), hash_(std::move(hash)) {
    writeAll();
}

void Recording::writeAll() {
    out_ = std::ofstream(file_);
    recorder_.emplace(out_, start_, actions_);
    for (const Input& input : inputs_) {
        recorder_->add(input);
    }
}

void Recording::add(const Input& input, std::string hash) {
    inputs_.push_back(input);
    hash_ = std::move(hash);
    recorder_->add(input);
}

void Recording::rewind(std::int64_t tick, std::string hash) {
    inputs_.resize(tick);
    hash_ = std::move(hash);
    writeAll();
}

Diagnostic Recording::stop(const std::string& cause) {
    cause_ = cause;
    return {
        Severity::Warning,
        {file_},
        fmt::format("the recording ends here, at tick {}, since an input file cannot hold {}", inputs_.size(), cause)};
}

void Recording::finish(const std::filesystem::path& game, Diagnostics& diagnostics) {
    recorder_->finish(hash_);
    if (isStopped()) {
        out_ << "# Play went on after " << cause_ << ", which an input file cannot hold.\n";
    }
    Diagnostics heardBefore;
    const auto definition = loadGame(game, heardBefore);
    std::optional<Playthrough> replay =
        definition ? Playthrough::start(definition, start_, heardBefore, {.print = [](std::string_view) {}})
                   : std::nullopt;
    for (std::size_t i = 0; replay && i < inputs_.size(); ++i) {
        replay->step(inputs_[i]);
    }
    if (!replay || replay->hash() != hash_) {
        out_ << "# This does not replay as it was played: the game was changed while it was recorded.\n";
        diagnostics.error({file_}, "the recording does not replay as it was played: the game was changed meanwhile");
    }
    if (!out_.flush()) {
        diagnostics.error({file_}, "cannot write the recording");
    }
}

} // namespace diorama
