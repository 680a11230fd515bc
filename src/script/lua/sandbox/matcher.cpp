#include "script/lua/sandbox/matcher.h"

#include <algorithm>

namespace diorama::lua {
namespace {

constexpr std::size_t mostCaptures = 32;

bool isBetween(char character, char first, char last) {
    const auto code = static_cast<unsigned char>(character);
    return code >= static_cast<unsigned char>(first) && code <= static_cast<unsigned char>(last);
}

/// Whether `%name` stands for the character. ASCII only, whatever the locale.
bool isInClass(char character, char name) {
    // Each class is pairs of a first and a last character.
    using namespace std::string_view_literals;
    static constexpr std::pair<char, std::string_view> classes[] = {
        {'a', "azAZ"},   {'c', "\0\x1F\x7F\x7F"sv}, {'d', "09"},     {'g', "!~"},
        {'l', "az"},     {'p', "!/:@[`{~"},         {'s', "\t\r  "}, {'u', "AZ"},
        {'w', "azAZ09"}, {'x', "afAF09"},           {'z', "\0\0"sv}};
    const bool isComplement = isBetween(name, 'A', 'Z');
    for (const auto& [letter, ranges] : classes) {
        if (letter == (isComplement ? name - 'A' + 'a' : name)) {
            bool found = false;
            for (std::size_t at = 0; at < ranges.size(); at += 2) {
                found = found || isBetween(character, ranges[at], ranges[at + 1]);
            }
            return found != isComplement;
        }
    }
    return character == name;
}

/// `set` has its brackets.
bool isInSet(char character, std::string_view set) {
    const bool isComplement = set[1] == '^';
    const std::size_t end = set.size() - 1;
    bool found = false;
    for (std::size_t at = isComplement ? 2 : 1; at < end && !found; ++at) {
        if (set[at] == '%') {
            found = isInClass(character, set[++at]);
        } else if (at + 2 < end && set[at + 1] == '-') {
            found = isBetween(character, set[at], set[at + 2]);
            at += 2;
        } else {
            found = character == set[at];
        }
    }
    return found != isComplement;
}

} // namespace

Matcher::Matcher(lua_State* lua, std::string_view subject, std::string_view pattern)
    : lua_(lua), core_(coreOf(lua)), subject_(subject), pattern_(pattern) {}

std::optional<std::size_t> Matcher::matchAt(std::size_t start) {
    captures_.clear();
    const End end = matchRest(start, 0);
    whole_ = subject_.substr(start, end.value_or(start) - start);
    return end;
}

void Matcher::pay(std::int64_t instructions) {
    constexpr unsigned stepsPerCheck = 64;
    core_.spent += instructions;
    if (++steps_ % stepsPerCheck == 0) {
        core_.spend(lua_, 0);
    }
}

Matcher::End Matcher::matchRest(std::size_t at, std::size_t item) {
    const Scoped deeper(depth_, depth_ + 1);
    if (depth_ > limits::nesting) {
        raise(lua_, "pattern too complex");
    }
    End reached = at;
    while (reached && item < pattern_.size()) {
        pay(1);
        const char first = pattern_[item];
        const char second = patternAt(item + 1);
        if (first == '(' || first == ')') {
            return first == '(' ? openCapture(*reached, item + 1) : closeCapture(*reached, item + 1);
        }
        if (first == '$' && item + 1 == pattern_.size()) {
            return reached == subject_.size() ? reached : std::nullopt;
        }
        if (first == '%' && (second == 'b' || second == 'f' || isBetween(second, '0', '9'))) {
            reached = matchEscape(*reached, item);
            continue;
        }
        const std::string_view single = singleAt(item);
        item += single.size();
        if (std::string_view("?*+-").contains(patternAt(item))) {
            return matchRepeated(*reached, single, pattern_[item], item + 1);
        }
        reached = accepts(single, *reached) ? End(*reached + 1) : std::nullopt;
    }
    return reached;
}

Matcher::End Matcher::matchEscape(std::size_t at, std::size_t& item) {
    const char kind = pattern_[item + 1];
    item += 2;
    if (kind == 'b') {
        item += 2;
        if (item > pattern_.size()) {
            raise(lua_, "malformed pattern (missing arguments to '%b')");
        }
        return matchBalanced(at, pattern_[item - 2], pattern_[item - 1]);
    }
    if (kind == 'f') {
        if (patternAt(item) != '[') {
            raise(lua_, "missing '[' after '%f' in pattern");
        }
        const std::string_view set = singleAt(item);
        item += set.size();
        const bool isFrontier =
            !isInSet(at > 0 ? subject_[at - 1] : '\0', set) && isInSet(at < subject_.size() ? subject_[at] : '\0', set);
        return isFrontier ? End(at) : std::nullopt;
    }
    const auto number = static_cast<std::size_t>(kind - '1');
    if (number >= captures_.size() || captures_[number].state == Capture::State::Open) {
        raise(lua_, std::string("invalid capture index %") + kind + " in pattern");
    }
    const auto [start, end, state] = captures_[number];
    const std::string_view earlier = subject_.substr(start, end - start);
    pay(std::ssize(earlier) / bytesPerInstruction);
    const bool repeats = state == Capture::State::Closed && subject_.substr(at).starts_with(earlier);
    return repeats ? End(at + earlier.size()) : std::nullopt;
}

Matcher::End Matcher::matchBalanced(std::size_t at, char open, char close) {
    if (!subject_.substr(at).starts_with(open)) {
        return std::nullopt;
    }
    for (int unclosed = 1; ++at < subject_.size();) {
        pay(1);
        if (subject_[at] != close) {
            unclosed += subject_[at] == open ? 1 : 0;
        } else if (--unclosed == 0) {
            return at + 1;
        }
    }
    return std::nullopt;
}

Matcher::End Matcher::matchRepeated(std::size_t at, std::string_view single, char repetition, std::size_t rest) {
    if (repetition == '-') {
        End end = matchRest(at, rest);
        while (!end && accepts(single, at)) {
            end = matchRest(++at, rest);
        }
        return end;
    }
    std::size_t count = 0;
    while ((repetition != '?' || count == 0) && accepts(single, at + count)) {
        ++count;
    }
    for (const std::size_t least = repetition == '+' ? 1 : 0; count + 1 > least; --count) {
        if (const End end = matchRest(at + count, rest)) {
            return end;
        }
    }
    return std::nullopt;
}

Matcher::End Matcher::openCapture(std::size_t at, std::size_t item) {
    if (captures_.size() == mostCaptures) {
        raise(lua_, "too many captures");
    }
    const bool isPosition = patternAt(item) == ')';
    captures_.push_back({at, at, isPosition ? Capture::State::Position : Capture::State::Open});
    const End end = matchRest(at, isPosition ? item + 1 : item);
    if (!end) {
        captures_.pop_back();
    }
    return end;
}

Matcher::End Matcher::closeCapture(std::size_t at, std::size_t item) {
    std::size_t number = captures_.size();
    while (number > 0 && captures_[number - 1].state != Capture::State::Open) {
        --number;
    }
    if (number-- == 0) {
        raise(lua_, "invalid pattern capture");
    }
    captures_[number].end = at;
    captures_[number].state = Capture::State::Closed;
    const End end = matchRest(at, item);
    if (!end) {
        captures_[number].state = Capture::State::Open;
    }
    return end;
}

std::string_view Matcher::singleAt(std::size_t item) {
    if (pattern_[item] == '%' && item + 1 == pattern_.size()) {
        raise(lua_, "malformed pattern (ends with '%')");
    }
    if (pattern_[item] != '[') {
        return pattern_.substr(item, pattern_[item] == '%' ? 2 : 1);
    }
    // A "]" that comes first is a member.
    std::size_t end = item + (patternAt(item + 1) == '^' ? 2 : 1);
    do {
        end += patternAt(end) == '%' ? 2 : 1;
    } while (end < pattern_.size() && pattern_[end] != ']');
    if (end >= pattern_.size()) {
        raise(lua_, "malformed pattern (missing ']')");
    }
    pay(static_cast<std::int64_t>(end - item) / 4);
    return pattern_.substr(item, end + 1 - item);
}

bool Matcher::accepts(std::string_view single, std::size_t at) {
    pay(1 + std::ssize(single) / 4);
    if (at >= subject_.size()) {
        return false;
    }
    if (single.size() == 1) {
        return single[0] == '.' || single[0] == subject_[at];
    }
    return single[0] == '%' ? isInClass(subject_[at], single[1]) : isInSet(subject_[at], single);
}

void Matcher::pushCapture(std::size_t number) const {
    if (number >= std::max<std::size_t>(captures_.size(), 1)) {
        raise(lua_, "invalid capture index %" + std::to_string(number + 1) + " in replacement string");
    }
    if (captures_.empty()) {
        pushView(lua_, whole_);
        return;
    }
    const auto [start, end, state] = captures_[number];
    if (state == Capture::State::Open) {
        raise(lua_, "unfinished capture");
    }
    if (state == Capture::State::Position) {
        lua_pushinteger(lua_, static_cast<lua_Integer>(start) + 1);
    } else {
        pushView(lua_, subject_.substr(start, end - start));
    }
}

int Matcher::pushCaptures() const {
    const int count = std::max(static_cast<int>(captures_.size()), 1);
    luaL_checkstack(lua_, count, "too many captures");
    for (int number = 0; number < count; ++number) {
        pushCapture(number);
    }
    return count;
}

} // namespace diorama::lua
