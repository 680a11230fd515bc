#pragma once

#include "game/input_file.h"
#include "game/playthrough.h"

#include <fstream>

namespace diorama {

/// An input file of play that may be rewound, and that ends at the first thing that no input file can say.
class Recording {
public:
    Recording(std::filesystem::path file, StartOptions start, ActionList actions, std::string hash);

    /// `hash` is the state's after that step.
    void add(const Input& input, std::string hash);
    void rewind(std::int64_t tick, std::string hash);
    /// Takes no more. `cause` is a noun, such as "a reload".
    [[nodiscard]] Diagnostic stop(const std::string& cause);
    [[nodiscard]] bool isWritable() const { return out_.good(); }
    [[nodiscard]] bool isStopped() const { return !cause_.empty(); }

    /// Completes the file, and replays it on the game as it is on disk now. If that ends otherwise, the file and an
    /// error both say so.
    void finish(const std::filesystem::path& game, Diagnostics& diagnostics);

private:
    void writeAll();

    std::filesystem::path file_;
    StartOptions start_;
    ActionList actions_;
    std::vector<Input> inputs_;
    std::string hash_;
    std::string cause_;
    std::ofstream out_;
    std::optional<InputRecorder> recorder_;
};

} // namespace diorama
