// Lua's `^` calls the C library's `pow`, whose last digit depends on the processor, and Lua has no way to replace an
// operator on numbers. So `a ^ b` is compiled as `(true ^ a) ^ b`: the first `^` goes to a metamethod that puts a
// number in a box, and the second goes to the box's.

#include "script/lua/lexer.h"
#include "script/lua/sandbox/libraries.h"
#include "script/lua/sandbox/power.h"

#include <algorithm>

namespace diorama::lua {
namespace {

bool startsWithDigit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

/// `true`, `false` and `nil` count too, since they are operands.
bool isName(std::string_view token) {
    constexpr auto keywords =
        std::to_array<std::string_view>({"and", "do", "else", "elseif", "end", "function", "if", "in", "not", "or",
                                         "repeat", "return", "then", "until", "while"});
    return (token.front() == '_' || std::isalpha(static_cast<unsigned char>(token.front())) != 0) &&
           std::ranges::count(keywords, token) == 0;
}

/// Finds where the left operand of each `^` begins: a name, a literal or a bracket, with any fields and calls after it.
class PowerRewriter {
public:
    explicit PowerRewriter(std::string_view source) : source_(source), lexer_(source) {}

    std::string run() {
        for (std::string_view token = next(); !token.empty(); token = next()) {
            take(token);
        }
        std::ranges::sort(insertions_);
        std::string text;
        std::size_t done = 0;
        for (const auto& [at, inserted] : insertions_) {
            text.append(source_.substr(done, at - done)).append(inserted);
            done = at;
        }
        return text.append(source_.substr(done));
    }

private:
    struct Operand {
        std::optional<std::size_t> start;
        /// A bracket or a string after it would index or call it.
        bool takesSuffix = false;
    };

    [[nodiscard]] std::size_t offsetOf(std::string_view token) const { return token.data() - source_.data(); }

    /// The lexer cuts a number such as 1.5e-3 into pieces, which this joins again.
    std::string_view next() {
        const std::string_view first = lexer_.next().text;
        const std::size_t start = offsetOf(first);
        if (!startsWithDigit(source_.substr(first == "." ? start + 1 : start))) {
            return first;
        }
        const std::string_view exponents = first.starts_with("0x") || first.starts_with("0X") ? "pP" : "eE";
        std::size_t end = start + first.size();
        for (LuaLexer ahead = lexer_;; lexer_ = ahead) {
            const LuaToken piece = ahead.next();
            const bool isSign = (piece.text == "-" || piece.text == "+") && exponents.contains(source_[end - 1]);
            const bool belongs = piece.kind == LuaToken::Kind::Word || piece.text == "." || isSign;
            if (offsetOf(piece.text) != end || !belongs) {
                return source_.substr(start, end - start);
            }
            end += piece.text.size();
        }
    }

    /// Lua works out a square by one multiplication, which is the same everywhere and much quicker.
    [[nodiscard]] bool isSquare() {
        const LuaLexer before = lexer_;
        const bool is = next() == "2" && next() != "^";
        lexer_ = before;
        return is;
    }

    void take(std::string_view token) {
        const std::size_t at = offsetOf(token);
        const char first = token.front();
        const bool isField = std::exchange(followsDot_, token == "." || token == ":");
        const bool isString = first == '"' || first == '\'' || (first == '[' && token.size() > 1);
        if (isString) {
            operand_ = operand_.takesSuffix ? operand_ : Operand{at};
        } else if (first == '(' || first == '[' || first == '{') {
            outer_.push_back(operand_.takesSuffix ? operand_ : Operand{at, first == '('});
            operand_ = {};
        } else if ((first == ')' || first == ']' || first == '}') && !outer_.empty()) {
            operand_ = outer_.back();
            outer_.pop_back();
        } else if (startsWithDigit(token.substr(first == '.' ? 1 : 0)) || token == "...") {
            operand_ = {at};
        } else if (isName(token)) {
            operand_ = {isField ? operand_.start : at, true};
        } else if (!followsDot_) {
            if (first == '^' && operand_.start && !isSquare()) {
                insertions_.emplace_back(*operand_.start, "(true^");
                insertions_.emplace_back(at, ")");
            }
            operand_ = {};
        }
    }

    std::string_view source_;
    LuaLexer lexer_;
    Operand operand_;
    /// Holds the operand that each open bracket is part of.
    std::vector<Operand> outer_;
    bool followsDot_ = false;
    std::vector<std::pair<std::size_t, std::string_view>> insertions_;
};

/// Its upvalue is the metatable of boxes.
int boxBase(lua_State* lua) {
    if (lua_toboolean(lua, 1) == 0 || lua_isboolean(lua, 2)) {
        raise(lua, "attempt to perform arithmetic on a boolean value");
    }
    // Anything else has its own `__pow`, or gets Lua's own error.
    if (lua_isnumber(lua, 2) != 0) {
        lua_createtable(lua, 1, 0);
        lua_pushvalue(lua, 2);
        lua_rawseti(lua, -2, 1);
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_setmetatable(lua, -2);
    }
    return 1;
}

int raiseBox(lua_State* lua) {
    constexpr std::int64_t costOfPower = 8;
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_rawgeti(lua, 1, 1);
    if (lua_isnumber(lua, 2) != 0) {
        spend(lua, costOfPower);
        lua_pushnumber(lua, power(lua_tonumber(lua, -1), lua_tonumber(lua, 2)));
    } else {
        lua_pushvalue(lua, 2);
        lua_arith(lua, LUA_OPPOW);
    }
    return 1;
}

/// Takes the function on top of the stack, and leaves a metatable that scripts cannot reach with that as its `__pow`.
void wrapInMetatable(lua_State* lua) {
    lua_newtable(lua);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__pow");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
}

} // namespace

std::string withOwnPowers(std::string_view source) {
    return source.contains('^') ? PowerRewriter(source).run() : std::string(source);
}

void replacePowerOperator(lua_State* lua) {
    lua_pushboolean(lua, 1);
    lua_pushcfunction(lua, raiseBox);
    wrapInMetatable(lua);
    lua_pushcclosure(lua, boxBase, 1);
    wrapInMetatable(lua);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

} // namespace diorama::lua
