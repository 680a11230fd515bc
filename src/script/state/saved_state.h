#pragma once

#include "base/diagnostics.h"
#include "base/value.h"

/// The scripts' table `state`, as a save or a reload carries it into scripts that have just been loaded afresh.
namespace diorama {

class Scripts;

/// One of the tables that `state` leads to. Wherever it holds anything but a plain value, it has an array of one
/// element instead: the number of another saved table, or the name of something that the scripts make as they load.
struct SavedTable {
    /// Names it if the scripts made it as they loaded. It is then restored into the very table that they make, which
    /// their locals may hold.
    std::string origin;
    /// The values under the keys 1 to n.
    Array items;
    Dictionary entries;
    /// The keys that it had at first and that play may have removed. Any other key that the scripts give it is new.
    Array firstKeys;
    /// Is null for none.
    Value metatable;

    // A table from outside `state`, such as a weapon's definition, follows the scripts wherever play left it alone.
    Dictionary untouchedEntries;
    bool areItemsUntouched = false;
    /// Nothing is known of how it began, so it replaces all that the scripts give it.
    bool isWhole = false;

    [[nodiscard]] auto fields() const {
        return std::tie(origin, items, entries, firstKeys, metatable, untouchedEntries, areItemsUntouched, isWhole);
    }
};

/// The first is `state` itself, and each of the others comes after one that holds it.
using SavedState = std::vector<SavedTable>;

/// The name of the metatable that gives a point its `x`, `y` and `z`.
inline constexpr const char* pointMetatableName = "(point)";

struct CapturedState {
    SavedState tables;
    /// Has a whole message, with its path, for each thing that was left out because no save can hold it.
    std::vector<std::string> losses;
    /// It is over the limits, and so the tables are incomplete.
    bool isTooLarge = false;
};

[[nodiscard]] CapturedState captureState(const Scripts& scripts);

/// Warns of each function or metatable that the scripts no longer have.
void restoreState(Scripts& scripts, const SavedState& saved, Diagnostics& diagnostics);

} // namespace diorama
