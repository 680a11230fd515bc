#pragma once

#include "script/scripts.h"
#include "solve/engine/story.h"

namespace diorama::solver {

/// Sees what the game's scripts remember outside `state`: their locals and globals. No save holds those, but they can
/// decide how a puzzle goes. Make it before any snapshot is taken.
class Locals {
public:
    explicit Locals(const Scripts& scripts);

    /// Returns a digest for each of them, by name.
    [[nodiscard]] ById<std::uint64_t> read(const Scripts& scripts) const;

private:
    /// Holds the functions that have locals which are not functions themselves.
    std::vector<lua::Ref> holders_;
    std::vector<std::string> globals_;
    /// Names what the hook "draw" uses, which is taken to be for the screen alone.
    std::vector<std::string> ofScreen_;
};

/// Reports each entry of `state` that a script looks at. Make it before any snapshot is taken.
class StateWatch {
public:
    StateWatch(Scripts& scripts, Variables& variables, std::function<void(VariableId)> onRead);

    /// Puts each table's entries behind a metatable. That hides them from `next` and from the engine, so the game is
    /// fit only for watching until a snapshot is restored.
    void begin() const;
    /// Is false if no script so much as mentions `state`.
    [[nodiscard]] bool isNeeded() const { return isNeeded_; }

private:
    Scripts& scripts_;
    Variables& variables_;
    lua::Ref hide_;
    lua::Ref report_;
    bool isNeeded_ = false;
};

} // namespace diorama::solver
