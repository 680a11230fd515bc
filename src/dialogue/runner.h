#pragma once

#include "dialogue/line.h"
#include "dialogue/script.h"

namespace diorama::dialogue {

/// Looks up a gettext entry: nothing if there is no translation. See `Translatable` for the keys.
using Translator = std::function<std::optional<std::string>(std::string_view context, std::string_view text)>;

/// A call for the game to make.
struct Command {
    Call call;
    /// Whether the game should let the call finish before it goes on with the conversation.
    bool waits = true;
};

struct End {};

/// After the end or an error, every further step is the end.
using Step = std::variant<Line, Command, End, Diagnostic>;

/// One conversation in progress. It never blocks: the game asks for each step when it is done with the last.
class Runner {
public:
    /// With an empty title it starts at `start`, or at the top of a file that has none. The error is a whole message.
    [[nodiscard]] static std::expected<Runner, std::string> start(const Script& script, std::string_view title,
                                                                  Translator translator = {});

    /// Runs up to the next thing for the game to do. After a line with responses, call `choose` first: until then it
    /// gives the responses again. `warnings` gets the translations that could not be used.
    [[nodiscard]] Step next(Environment& environment, Diagnostics& warnings);

    /// Takes one of the last line's responses. False, with nothing changed, if it is not there or not allowed.
    bool choose(std::size_t response);

    /// Runs a mutation that the typewriter has reached. If it is a call to the game, that is handed back.
    [[nodiscard]] std::expected<std::optional<Command>, Diagnostic> perform(const Mutation& mutation,
                                                                            Environment& environment);

    [[nodiscard]] auto fields() const {
        return std::tie(state_.address, state_.returns, state_.offered, state_.locals, state_.quietSteps);
    }

private:
    struct State {
        /// Of the next instruction; none once it has ended.
        std::optional<std::size_t> address;
        std::vector<std::size_t> returns;
        /// Where each of the last line's responses leads, if it is allowed.
        std::vector<std::optional<std::size_t>> offered;
        Value locals = Dictionary();
        /// Instructions run since the last line.
        int quietSteps = 0;
    };
    class Machine;

    Runner(std::shared_ptr<const Program> program, Translator translator, std::size_t address);

    std::shared_ptr<const Program> program_;
    Translator translator_;
    State state_;
};

} // namespace diorama::dialogue
