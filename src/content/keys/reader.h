#pragma once

#include "content/keys/key.h"
#include "content/load/assets.h"

#include <span>

namespace diorama {

/// A table of keys, and the object that they fill.
struct Filling {
    const KeyTable* table = nullptr;
    void* object = nullptr;
};

/// Reads nodes by their keys, and knows the names that they may use. It reports each fault and goes on.
class Reader {
public:
    Reader(Assets& files, Diagnostics& faults) : assets(files), diagnostics(faults) {}

    /// Every entry of `node` must be a key of one of the tables, and every required key must be there.
    void readTable(const Node& node, std::string_view name, std::span<const Filling> fillings);
    void readTable(const Node& node, std::string_view name, const KeyTable& table, void* object);
    /// Reports entries that are in none of the tables, and reads nothing.
    void checkKeyNames(const Node& node, std::span<const Filling> fillings);

    /// Reports that `name` takes `wanted` and not what `node` holds.
    void mismatch(std::string_view name, const Node& node, std::string_view wanted);
    /// Whether `name` is one of the things that `meaning` refers to; reports it if not.
    bool checkName(Meaning meaning, const std::string& name, const SourceLocation& where);

    /// Learns a game's characters, items, music, areas, flags and maps.
    void learnNames(const GameDefinition& game);

    Assets& assets;
    Diagnostics& diagnostics;
    /// Each sorted.
    std::map<Meaning, std::vector<std::string>> names;
    std::vector<std::string> insides;
    /// Empty for a name that several nodes share.
    ById<std::optional<Vec3>> points;
    Extensions extensions;
};

template <class T>
[[nodiscard]] std::vector<std::string> idsOf(const ById<T>& things) {
    std::vector<std::string> ids;
    ids.reserve(things.size());
    for (const auto& [id, thing] : things) {
        ids.push_back(id);
    }
    return ids;
}

} // namespace diorama
