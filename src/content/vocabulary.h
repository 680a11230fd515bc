#pragma once

#include "base/diagnostics.h"
#include "dialogue/expression.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

/// The small kinds of value that games, maps and entities share.
namespace diorama {

/// Where something belongs. From 0 up, an index into the map's insides.
enum class Place : int { Everywhere = -2, Outside = -1 };

[[nodiscard]] inline bool isInside(Place place) {
    return place > Place::Outside;
}

/// None means that nothing was asked.
using Condition = std::optional<dialogue::Expression>;

/// A name that can only be looked up later, such as an event's, with the place to blame if that fails.
struct Reference {
    std::string name;
    SourceLocation where;

    explicit operator bool() const { return !name.empty(); }
};

/// The guests that a map or an area admits.
struct Admission {
    bool everyone = false;
    std::vector<std::string> characters;
};

/// What the game's scripts and its host add to the names that maps may use.
struct Extensions {
    std::vector<std::string> interactionKinds;
    std::vector<std::string> behaviors;
    std::vector<std::string> abilities;
};

/// An enum that authors write has a `namesOf` beside it, in the order of its values.
template <class... Names>
constexpr std::array<std::string_view, sizeof...(Names)> spelled(Names... names) {
    return {names...};
}

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf(value)[static_cast<std::size_t>(value)];
}

} // namespace diorama
