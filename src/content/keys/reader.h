#pragma once

#include "base/error_limit.h"
#include "base/text.h"
#include "content/keys/key.h"
#include "content/load/assets.h"

#include <span>

namespace diorama {

/// A table of keys, and the object that they fill.
struct Filling {
    const KeyTable* table = nullptr;
    void* object = nullptr;
};

/// Thrown by a `Reader` that has reported why it cannot go on. Whoever makes one read catches it.
struct LoadAbandoned {};

/// Reads nodes by their keys, and knows the names that they may use. It reports each fault and goes on.
class Reader {
public:
    Reader(Assets& files, Diagnostics& faults) : assets(files), diagnostics(faults), errorLimit_(faults) {}

    /// Every entry of `node` must be a key of one of the tables, and every required key must be there.
    void readTable(const Node& node, std::string_view name, std::span<const Filling> fillings);
    void readTable(const Node& node, std::string_view name, const KeyTable& table, void* object);
    /// Reports entries that are in none of the tables, and reads nothing.
    void checkKeyNames(const Node& node, std::span<const Filling> fillings);

    /// Reports that `name` takes `wanted` and not what `node` holds.
    void mismatch(std::string_view name, const Node& node, std::string_view wanted);
    /// Whether `name` is one of the things that `meaning` refers to; reports it if not.
    bool checkName(Meaning meaning, const std::string& name, const SourceLocation& where);

    /// Learns a game's characters, items, music, areas, flags, maps and kits. The game must outlive the reader.
    void learnNames(const GameDefinition& known);

    /// Abandons the load if it has too many errors.
    void checkErrorCount(const SourceLocation& where);
    /// Counts what a template or a model adds each time that it is used, since a few lines can ask for that any number
    /// of times. Abandons the load if it is too much.
    void repeat(std::size_t values, const SourceLocation& where);

    /// Begins that count again, for a reader that serves many small loads.
    void forgetRepeats() { valuesRepeated_ = 0; }

    Assets& assets;
    Diagnostics& diagnostics;
    /// Each sorted.
    std::map<Meaning, std::vector<std::string>> names;
    ById<Place> insides;
    /// Empty for a name that several nodes share.
    ById<std::optional<Vec3>> points;
    Extensions extensions;
    /// Is null until its names are learnt.
    const GameDefinition* game = nullptr;
    KitMentions kitMentions;

private:
    ErrorLimit errorLimit_;
    std::size_t valuesRepeated_ = 0;
};

/// Roughly its size in memory, in values.
[[nodiscard]] std::size_t valuesIn(const Node& node);

template <class T>
[[nodiscard]] std::vector<std::string> idsOf(const ById<T>& things) {
    std::vector<std::string> ids;
    ids.reserve(things.size());
    for (const auto& [id, thing] : things) {
        ids.push_back(id);
    }
    return ids;
}

/// Like `suggestion`, but takes no longer for a great many things.
template <class T>
[[nodiscard]] std::string suggestionAmong(std::string_view name, const ById<T>& things) {
    constexpr std::size_t mostTried = 500;
    std::vector<std::string> ids;
    for (auto thing = things.begin(); thing != things.end() && ids.size() < mostTried; ++thing) {
        ids.push_back(thing->first);
    }
    return suggestion(name, ids);
}

} // namespace diorama
