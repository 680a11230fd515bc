#pragma once

#include "base/hasher.h"
#include "world/progress.h"

#include <deque>
#include <unordered_map>

/// The story is what a save would hold, as numbered variables with numbered values, so that it is quick to compare.
namespace diorama::solver {

using VariableId = std::uint32_t;
/// Is an index into a variable's values. A variable that nothing has set has the value 0.
using ValueId = std::uint32_t;

template <class... T>
[[nodiscard]] std::uint64_t digestOf(const T&... parts) {
    Hasher hasher;
    (hasher.add(parts), ...);
    return hasher.digest();
}

struct Variable {
    /// A group has no value of its own. A script that goes through a whole table reads that table's group.
    enum class Kind { Flag, Item, Party, Guests, Vehicle, Entity, State, Group };

    Kind kind = Kind::Flag;
    std::string name;
    std::deque<Value> values;
    std::unordered_map<std::uint64_t, ValueId> valueIds;
    /// For a part of the scripts' table `state`, the keys that lead to it.
    Array path;
    std::vector<VariableId> members;
    std::vector<VariableId> groups;
    /// For an entity, which it is and how long its value lasts.
    EntityTrace owner;
    Persist persist = Persist::Save;
    /// It changes by itself as time passes or as the party walks, so it is no part of the story.
    bool isAmbient = false;
};

struct Change {
    VariableId variable = 0;
    ValueId value = 0;
    /// If it is not 0, so many are added to an item whose count was never looked at, and `value` means nothing.
    int added = 0;

    [[nodiscard]] auto fields() const { return std::tie(variable, value, added); }
};

/// Has a value for each variable. Copies share them.
class Story {
public:
    [[nodiscard]] ValueId operator[](VariableId variable) const {
        return values_ && variable < values_->size() ? (*values_)[variable] : 0;
    }
    /// Only the changes' values count, and not what they add.
    [[nodiscard]] Story with(std::span<const Change> changes) const;
    /// Returns what would make `other` of it.
    [[nodiscard]] std::vector<Change> changesTo(const Story& other) const;
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

private:
    std::shared_ptr<const std::vector<ValueId>> values_;
    std::uint64_t digest_ = 0;
};

/// Numbers the variables and their values as they are met.
class Variables {
public:
    explicit Variables(const GameDefinition& game);

    /// `first` is its value 0, if it is new.
    VariableId idOf(Variable::Kind kind, std::string_view name, const Value& first = {});
    /// Returns the variable for an entry of a table in `state`.
    VariableId entryOf(VariableId table, const Value& key);
    VariableId entriesOf(VariableId table) { return idOf(Variable::Kind::Group, all_[table].name); }
    VariableId ofEntity(const std::string& key, const EntityTrace& owner, Persist persist);
    [[nodiscard]] Change set(VariableId variable, const Value& value);

    [[nodiscard]] Variable& operator[](VariableId variable) { return all_[variable]; }
    [[nodiscard]] const Variable& operator[](VariableId variable) const { return all_[variable]; }
    [[nodiscard]] std::size_t size() const { return all_.size(); }
    [[nodiscard]] const Value& valueIn(const Story& story, VariableId variable) const {
        return all_[variable].values[story[variable]];
    }
    /// Tells one value of a variable from another, also for a group.
    [[nodiscard]] std::uint64_t markIn(const Story& story, VariableId variable) const;
    /// Returns the story without what is forgotten on leaving a map, and perhaps its area too.
    [[nodiscard]] Story afterLeaving(const Story& story, const std::string& map, bool leavesArea) const;

    /// These are in the order of the game's flags and items.
    std::vector<VariableId> flags;
    std::vector<VariableId> items;
    /// Holds the items and the flags that the player must do without.
    std::vector<VariableId> shunned;
    VariableId party = 0;
    VariableId guests = 0;
    VariableId vehicle = 0;
    /// Stands for the table `state` itself.
    VariableId state = 0;
    VariableId allItems = 0;
    VariableId allState = 0;

private:
    void join(VariableId member, VariableId group);

    std::deque<Variable> all_;
    std::map<Variable::Kind, ById<VariableId>> ids_;
    ById<std::vector<VariableId>> ofVisit_;
    std::vector<VariableId> ofArea_;
};

} // namespace diorama::solver
