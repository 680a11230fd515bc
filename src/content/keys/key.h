#pragma once

#include "base/limits.h"
#include "content/node.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace diorama {

class Reader;
struct KeyTable;

/// What a key's text or numbers stand for, where their C++ type does not say.
enum class Meaning {
    Plain,
    /// Also takes "north" and the like.
    Heading,
    /// Also takes the id of an entity.
    Point,
    /// Also takes one number for all three axes.
    Scale,
    /// Also takes "everywhere".
    AnyPlace,
    /// The id of an entity on the same map.
    Entity,
    /// Goes to the battle handler, and is checked against the keys of the game's kits.
    Encounter,
    File,
    Map,
    Character,
    Item,
    Music,
    Area,
    Flag,
};

/// All that is known about one key of a file. Reading, messages and the reference manual all come from it.
struct Key {
    std::string_view name;
    std::string_view help;
    Meaning meaning = Meaning::Plain;
    double least = -limits::coordinate;
    double most = limits::coordinate;
    bool isRequired = false;

    /// Empty where there is no default, or where the help says what it is.
    std::string defaultText;
    std::function<std::string(Meaning)> typeText;
    /// Stores a node in the object that the key's table describes. Empty if the loader reads the key by itself.
    std::function<void(Reader&, const Key&, const Node&, void* object)> read;
    /// The keys within, if it holds tables.
    const KeyTable* inner = nullptr;
    /// Is a kit's default, which has no struct to keep it. It may be null.
    std::shared_ptr<const Node> defaultNode;

    Key&& is(Meaning what) && {
        meaning = what;
        return std::move(*this);
    }

    Key&& range(double from, double to = limits::coordinate) && {
        least = from;
        most = to;
        return std::move(*this);
    }

    Key&& required() && {
        isRequired = true;
        defaultText.clear();
        return std::move(*this);
    }
};

struct KeyTable {
    /// What the manual calls it.
    std::string_view title;
    std::vector<Key> keys;

    [[nodiscard]] const Key* find(std::string_view name) const {
        for (const Key& key : keys) {
            if (key.name == name) {
                return &key;
            }
        }
        return nullptr;
    }
};

/// A struct that authors write as a table declares `const KeyTable& keysOf(Tag<It>)`.
template <class T>
struct Tag {};

/// The smallest size, speed or duration that may not be zero.
inline constexpr double tiny = 0.001;

} // namespace diorama
