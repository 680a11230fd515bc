#pragma once

#include "game/playthrough.h"
#include "script/lua/task.h"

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
    [[nodiscard]] std::optional<Answer> answer() const;

private:
    std::shared_ptr<const lua::Task> task_;
};

} // namespace diorama
