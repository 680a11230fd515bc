#pragma once

#include "script/lua/core.h"

namespace diorama::lua {

/// Lua's patterns. Its own matcher cannot be interrupted, and a short pattern can backtrack for years; this one pays
/// an instruction for each step.
class Matcher {
public:
    /// The pattern comes without its leading "^".
    Matcher(lua_State* lua, std::string_view subject, std::string_view pattern);

    /// Where a match that starts at `start` ends.
    [[nodiscard]] std::optional<std::size_t> matchAt(std::size_t start);

    [[nodiscard]] bool hasCaptures() const { return !captures_.empty(); }
    /// Counts from 0. With no captures, the first is the whole match.
    void pushCapture(std::size_t number) const;
    /// Returns how many it pushed.
    [[nodiscard]] int pushCaptures() const;

private:
    using End = std::optional<std::size_t>;

    struct Capture {
        enum class State { Open, Closed, Position };

        std::size_t start = 0;
        std::size_t end = 0;
        State state = State::Open;
    };

    void pay(std::int64_t instructions);

    // `at` is a place in the subject and `item` one in the pattern.
    End matchRest(std::size_t at, std::size_t item);
    End matchEscape(std::size_t at, std::size_t& item);
    End matchBalanced(std::size_t at, char open, char close);
    End matchRepeated(std::size_t at, std::string_view single, char repetition, std::size_t rest);
    End openCapture(std::size_t at, std::size_t item);
    End closeCapture(std::size_t at, std::size_t item);
    /// The character, class or set at `item`.
    [[nodiscard]] std::string_view singleAt(std::size_t item);
    [[nodiscard]] bool accepts(std::string_view single, std::size_t at);
    [[nodiscard]] char patternAt(std::size_t item) const { return item < pattern_.size() ? pattern_[item] : '\0'; }

    lua_State* lua_;
    Core& core_;
    std::string_view subject_;
    std::string_view pattern_;
    std::string_view whole_;
    std::vector<Capture> captures_;
    int depth_ = 0;
    unsigned steps_ = 0;
};

} // namespace diorama::lua
