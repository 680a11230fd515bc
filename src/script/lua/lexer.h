#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace diorama {

struct LuaToken {
    enum class Kind { Word, String, Sign };

    /// As it stands in the source; empty at the end.
    std::string_view text;
    Kind kind = Kind::Sign;
    int line = 0;

    /// Only a string has one: what it says, without its quotes and escapes.
    [[nodiscard]] std::optional<std::string> value() const;
};

/// Knows only as much of Lua as it takes to tell strings, comments and words apart. Faults are Lua's to report.
/// A copy looks ahead.
class LuaLexer {
public:
    explicit LuaLexer(std::string_view source, int firstLine = 1) : rest_(source), line_(firstLine) {}

    LuaToken next();

private:
    std::string_view rest_;
    int line_;
};

} // namespace diorama
