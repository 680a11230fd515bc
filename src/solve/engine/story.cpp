#include "solve/engine/story.h"

#include "script/state/originals.h"

#include <algorithm>

namespace diorama::solver {
namespace {

/// A story's digest is the sum of these, so it can be kept up a change at a time.
std::uint64_t shareOf(VariableId variable, ValueId value) {
    return value == 0 ? 0 : digestOf(variable, value);
}

} // namespace

Story Story::with(std::span<const Change> changes) const {
    if (std::ranges::all_of(changes, [this](const Change& it) { return (*this)[it.variable] == it.value; })) {
        return *this;
    }
    Story next = *this;
    auto values = values_ ? std::make_shared<std::vector<ValueId>>(*values_) : std::make_shared<std::vector<ValueId>>();
    for (const Change& change : changes) {
        values->resize(std::max<std::size_t>(values->size(), change.variable + 1));
        const ValueId former = std::exchange((*values)[change.variable], change.value);
        next.digest_ += shareOf(change.variable, change.value) - shareOf(change.variable, former);
    }
    next.values_ = std::move(values);
    return next;
}

std::vector<Change> Story::changesTo(const Story& other) const {
    std::vector<Change> changes;
    const std::size_t size = std::max(values_ ? values_->size() : 0, other.values_ ? other.values_->size() : 0);
    for (VariableId variable = 0; variable < size && digest_ != other.digest_; ++variable) {
        if ((*this)[variable] != other[variable]) {
            changes.push_back({variable, other[variable]});
        }
    }
    return changes;
}

Variables::Variables(const GameDefinition& game) {
    using enum Variable::Kind;
    allItems = idOf(Group, "the items");
    allState = idOf(Group, "all of state");
    party = idOf(Party, "the party");
    guests = idOf(Guests, "the guests", Array{});
    vehicle = idOf(Vehicle, "the vehicle", "");
    state = idOf(State, "state");
    for (const auto& [name, first] : game.flags) {
        flags.push_back(idOf(Flag, name, first));
    }
    for (const auto& [id, item] : game.items) {
        join(items.emplace_back(idOf(Item, id, 0)), allItems);
    }
}

VariableId Variables::idOf(Variable::Kind kind, std::string_view name, const Value& first) {
    ById<VariableId>& ids = ids_[kind];
    if (const auto known = ids.find(name); known != ids.end()) {
        return known->second;
    }
    const auto id = static_cast<VariableId>(all_.size());
    all_.push_back({.kind = kind, .name = std::string(name), .values = {first}, .valueIds = {{digestOf(first), 0}}});
    ids.emplace(name, id);
    return id;
}

VariableId Variables::entryOf(VariableId table, const Value& key) {
    const VariableId id = idOf(Variable::Kind::State, pathTo(all_[table].name, key));
    if (all_[id].path.empty()) {
        all_[id].path = all_[table].path;
        all_[id].path.push_back(key);
        join(id, entriesOf(table));
        join(id, allState);
    }
    return id;
}

VariableId Variables::ofEntity(const std::string& key, const EntityTrace& owner, Persist persist) {
    const std::size_t countBefore = all_.size();
    const VariableId id = idOf(Variable::Kind::Entity, key);
    if (all_.size() > countBefore) {
        all_[id].owner = owner;
        all_[id].persist = persist;
        if (persist != Persist::Save) {
            (persist == Persist::Area ? ofArea_ : ofVisit_[owner.map]).push_back(id);
        }
    }
    return id;
}

Change Variables::set(VariableId variable, const Value& value) {
    Variable& it = all_[variable];
    const auto [known, isNew] = it.valueIds.try_emplace(digestOf(value), static_cast<ValueId>(it.values.size()));
    if (isNew) {
        it.values.push_back(value);
    }
    return {variable, known->second};
}

std::uint64_t Variables::markIn(const Story& story, VariableId variable) const {
    std::uint64_t mark = story[variable];
    for (const VariableId member : all_[variable].members) {
        mark += shareOf(member, story[member]);
    }
    return mark;
}

Story Variables::afterLeaving(const Story& story, const std::string& map, bool leavesArea) const {
    std::vector<Change> changes;
    const auto forget = [&](std::span<const VariableId> variables) {
        for (const VariableId variable : variables) {
            if (story[variable] != 0) {
                changes.push_back({variable});
            }
        }
    };
    if (const auto own = ofVisit_.find(map); own != ofVisit_.end()) {
        forget(own->second);
    }
    if (leavesArea) {
        forget(ofArea_);
    }
    return story.with(changes);
}

void Variables::join(VariableId member, VariableId group) {
    all_[group].members.push_back(member);
    all_[member].groups.push_back(group);
}

} // namespace diorama::solver
