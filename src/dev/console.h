#pragma once

#include "game/playthrough.h"

namespace diorama {

/// A line of Lua from the author, running beside the game's scripts: an expression, or statements, which may wait.
/// A name that it assigns to, unless the game has it, is the console's own.
class Command {
public:
    struct Answer {
        /// Its values as Lua would write them, or its error.
        std::string text;
        bool isError = false;
    };

    /// Runs it up to its first wait. Call it between steps.
    Command(Playthrough& playthrough, const std::string& line);

    /// Nothing while it still waits.
    [[nodiscard]] std::optional<Answer> answer(const Playthrough& playthrough) const;

private:
    /// The line's task fills it in.
    std::shared_ptr<std::optional<Answer>> answer_ = std::make_shared<std::optional<Answer>>();
    /// Is only compared, since a load replaces the scripts and their tasks.
    const Scripts* scripts_;
    lua::TaskId task_ = lua::TaskId::None;
};

} // namespace diorama
