#include "base/limits.h"
#include "script/scripts.h"
#include "script/state/saved_state.h"

#include <fmt/core.h>

#include <set>

namespace diorama {
namespace {

constexpr std::size_t mostSavedValues = 1'000'000;
constexpr std::size_t mostLosses = 10;

/// The entries that a table had when the scripts had loaded.
class FirstEntries {
public:
    explicit FirstEntries(const Original* original) {
        if (original != nullptr) {
            entries_ = original->firstEntries;
        }
    }

    [[nodiscard]] bool had(const Value& key) { return find(key).has_value(); }
    [[nodiscard]] bool holds(const Value& key, const lua::Any& value) {
        const std::optional<std::size_t> place = find(key);
        return place && entries_[*place].second == value;
    }
    void leaveToScripts(const Value& key) {
        if (const std::optional<std::size_t> place = find(key)) {
            leftToScripts_.insert(*place);
        }
    }

    /// Returns the keys that a load takes out of the table, before it puts in what was saved.
    [[nodiscard]] Array keysInPlay() const {
        Array keys;
        for (std::size_t place = 0; place < entries_.size(); ++place) {
            if (!leftToScripts_.contains(place)) {
                keys.push_back(entries_[place].first);
            }
        }
        return keys;
    }

private:
    std::optional<std::size_t> find(const Value& key) {
        const auto spelling = [](const Value& it) { return std::pair(it.held.index(), toText(it)); };
        // Most tables are never searched, and a trace captures them on every tick.
        while (places_.size() < entries_.size()) {
            places_.emplace(spelling(entries_[places_.size()].first), places_.size());
        }
        const auto found = places_.find(spelling(key));
        return found != places_.end() ? std::optional(found->second) : std::nullopt;
    }

    std::span<const std::pair<Value, lua::Any>> entries_;
    std::multimap<std::pair<std::size_t, std::string>, std::size_t> places_;
    std::set<std::size_t> leftToScripts_;
};

class StateCapture {
public:
    explicit StateCapture(const Originals& originals) : originals_(originals) {}

    CapturedState run(const lua::Ref& state) {
        if (!state.isTable()) {
            lose("state is not a table");
        }
        numbers_[state.address()] = 0;
        found_.push_back({state});
        for (std::size_t number = 0; number < found_.size() && !captured_.isTooLarge; ++number) {
            captured_.tables.push_back(capture(number));
        }
        return std::move(captured_);
    }

private:
    struct Found {
        lua::Ref table;
        /// The table in which it was first met, and its key there, which is null for a metatable.
        std::size_t holder = 0;
        Value key;
    };

    SavedTable capture(std::size_t number) {
        const lua::Ref table = found_[number].table;
        // A script may have put a new table in the place of `state` itself.
        const Original* original = number == 0 ? originals_.named("state") : originals_.of(table);
        const std::optional<lua::Entries> entries = table.entries(mostSavedValues);
        values_ += entries ? entries->size() : mostSavedValues + 1;
        if (isOverLimits()) {
            return {};
        }

        SavedTable saved{.origin = original != nullptr ? original->name : ""};
        FirstEntries first(original);
        const bool isDefinition = original != nullptr && !original->isState;
        saved.areItemsUntouched = isDefinition;
        for (const auto& [key, value] : *entries) {
            if (key.plain() == nullptr) {
                lose(fmt::format("{} has a {} as a key", pathOf(number), key.object()->type()));
                continue;
            }
            const bool isUntouched = isDefinition && first.holds(*key.plain(), value);
            const std::optional<Value> kept = keep(value, number, *key.plain(), isUntouched);
            if (!kept || isDefinition) {
                first.leaveToScripts(*key.plain());
            }
            if (kept && *key.plain() == Value(std::ssize(saved.items) + 1)) {
                saved.items.push_back(*kept);
                saved.areItemsUntouched = saved.areItemsUntouched && isUntouched;
            } else if (kept) {
                (isUntouched ? saved.untouchedEntries : saved.entries).emplace_back(*key.plain(), *kept);
            }
        }
        saved.firstKeys = first.keysInPlay();
        saved.areItemsUntouched = saved.areItemsUntouched && !first.had(std::ssize(saved.items) + 1);
        saved.metatable = keepMetatable(table.metatable(), number);
        return saved;
    }

    /// Returns nothing if no save can hold it. A definition may hold whatever the scripts gave it.
    std::optional<Value> keep(const lua::Any& value, std::size_t holder, const Value& key, bool isUntouched) {
        for (const Value* plain : {&key, value.plain()}) {
            textBytes_ +=
                plain != nullptr && plain->as<std::string>() != nullptr ? plain->as<std::string>()->size() : 0;
        }
        if (value.plain() != nullptr) {
            return isOverLimits() ? Value() : *value.plain();
        }
        const lua::Ref& object = *value.object();
        if (object.isTable() && !object.isEngineObject()) {
            return referTo(object, holder, key);
        }
        if (isUntouched) {
            const Original* original = originals_.of(object);
            return original != nullptr ? std::optional(Array{original->name}) : std::nullopt;
        }
        const std::string path = pathTo(pathOf(holder), key);
        lose(object.isTable()      ? path + " is an object such as an entity, in place of its id"
             : object.isFunction() ? path + " is a function"
                                   : path + " is a coroutine");
        return std::nullopt;
    }

    Value keepMetatable(const lua::Ref& metatable, std::size_t holder) {
        if (metatable.isNil()) {
            return {};
        }
        // A class is the scripts' business, and a save that copied it would undo their next version.
        const Original* original = originals_.of(metatable);
        return original != nullptr && !original->isState ? Array{original->name} : referTo(metatable, holder, {});
    }

    Array referTo(const lua::Ref& table, std::size_t holder, const Value& key) {
        const auto [known, isNew] = numbers_.try_emplace(table.address(), std::ssize(found_));
        if (isNew) {
            found_.push_back({table, holder, key});
        }
        return {known->second};
    }

    [[nodiscard]] std::string pathOf(std::size_t number, int depth = 0) const {
        if (number == 0 || depth == limits::nesting || captured_.losses.size() == mostLosses) {
            return number == 0 ? "state" : "...";
        }
        const std::string holder = pathOf(found_[number].holder, depth + 1);
        return found_[number].key.isNull() ? "getmetatable(" + holder + ')' : pathTo(holder, found_[number].key);
    }

    void lose(std::string what) {
        if (captured_.losses.size() < mostLosses) {
            captured_.losses.push_back(std::move(what));
        }
    }

    bool isOverLimits() {
        captured_.isTooLarge = values_ > mostSavedValues || textBytes_ > limits::textBytes;
        return captured_.isTooLarge;
    }

    const Originals& originals_;
    std::deque<Found> found_;
    /// Is only searched, so its order cannot show.
    std::unordered_map<const void*, std::int64_t> numbers_;
    CapturedState captured_;
    std::size_t values_ = 0;
    std::size_t textBytes_ = 0;
};

} // namespace

CapturedState captureState(const Scripts& scripts) {
    return StateCapture(scripts.originals).run(scripts.machine.global("state"));
}

} // namespace diorama
