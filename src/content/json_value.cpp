#include "content/json_value.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace diorama {
namespace {

/// An author's key goes into a path in quotes, unless it is a plain word.
std::string pathStep(std::string_view key) {
    const auto plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    };
    return key.size() < 64 && std::ranges::all_of(key, plain) ? std::string(key) : inQuotes(key);
}

} // namespace

template <class T>
const T& JsonValue::as(const char* what) const {
    const T* held = std::get_if<T>(&value_);
    if (held == nullptr) {
        fail(fmt::format("must be {}", what));
    }
    return *held;
}

const JsonValue& JsonValue::operator[](std::string_view key) const {
    static const JsonValue absent;
    if (!*this) {
        return absent;
    }
    const List& members = as<Object>("an object").members;
    // The last of a repeated key counts, as in JavaScript.
    const auto next = std::ranges::upper_bound(members, key, std::less<>(), &JsonValue::key_);
    return next != members.begin() && std::prev(next)->key_ == key ? *std::prev(next) : absent;
}

const JsonValue& JsonValue::at(std::string_view key) const {
    const JsonValue& member = (*this)[key];
    if (!member) {
        fail(fmt::format("{} is missing", inQuotes(key)));
    }
    return member;
}

std::vector<const JsonValue*> JsonValue::members() const {
    std::vector<const JsonValue*> ordered;
    if (!*this) {
        return ordered;
    }
    for (const JsonValue& member : as<Object>("an object").members) {
        ordered.push_back(&member);
    }
    std::ranges::sort(ordered, {}, &JsonValue::offset_);
    return ordered;
}

std::span<const JsonValue> JsonValue::items() const {
    return *this ? as<List>("a list") : std::span<const JsonValue>();
}

bool JsonValue::flag(bool fallback) const {
    return *this ? as<bool>("true or false") : fallback;
}

double JsonValue::number(double fallback) const {
    if (const auto* integer = std::get_if<std::int64_t>(&value_)) {
        return static_cast<double>(*integer);
    }
    return *this ? as<double>("a number") : fallback;
}

std::size_t JsonValue::whole(std::size_t fallback) const {
    if (!*this) {
        return fallback;
    }
    constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
    const double value = number();
    if (value < 0 || value > most || value != std::floor(value)) {
        fail(fmt::format("is {}, but must be a whole number from 0 to the limit of {}", value, most));
    }
    return static_cast<std::size_t>(value);
}

std::string_view JsonValue::text(std::string_view fallback) const {
    return *this ? as<std::string>("a string") : fallback;
}

void JsonValue::readNumbers(std::span<double> numbers) const {
    if (!*this) {
        return;
    }
    const auto given = items();
    if (given.size() != numbers.size()) {
        fail(fmt::format("must be a list of {} numbers", numbers.size()));
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        // Exporters in JavaScript write null for a number that is not finite.
        if (!given[i]) {
            given[i].fail("must be a finite number");
        }
        numbers[i] = given[i].number();
    }
}

Node JsonValue::toNode() const {
    Node node;
    const auto convert = [&]<class T>(const T& held) {
        if constexpr (std::is_same_v<T, Object>) {
            for (const JsonValue* member : members()) {
                if (*member && member == &(*this)[member->key_]) {
                    std::get<Node::Table>(node.value).push_back({member->key_, {}, member->toNode()});
                }
            }
        } else if constexpr (std::is_same_v<T, List>) {
            auto& list = node.value.emplace<Node::List>();
            for (const JsonValue& item : held) {
                if (item) {
                    list.push_back(item.toNode());
                }
            }
        } else if constexpr (!std::is_same_v<T, std::monostate>) {
            node.value = held;
        }
    };
    std::visit(convert, value_);
    return node;
}

void JsonValue::fail(std::string message) const {
    throw fault(std::move(message));
}

std::string JsonValue::pathTo(std::size_t offset) const {
    std::string path;
    if (const auto* list = std::get_if<List>(&value_)) {
        const auto next = std::ranges::upper_bound(*list, offset, {}, &JsonValue::offset_);
        if (next != list->begin()) {
            path = fmt::format("[{}]{}", next - list->begin() - 1, std::prev(next)->pathTo(offset));
        }
    } else if (isObject()) {
        const auto ordered = members();
        const auto next = std::ranges::upper_bound(ordered, offset, {}, &JsonValue::offset_);
        if (next != ordered.begin()) {
            const JsonValue& member = **std::prev(next);
            path = fmt::format(".{}{}", pathStep(member.key_), member.pathTo(offset));
        }
    }
    return path;
}

Diagnostic JsonValue::locate(const JsonFault& fault, std::string_view text, const std::string& fileName) const {
    SourceLocation where = locateEnd(text.substr(0, fault.offset), fileName);
    const std::string path = pathTo(fault.offset);
    where.within = path.substr(path.starts_with('.') ? 1 : 0);
    return {Severity::Error, std::move(where), fault.message};
}

} // namespace diorama
