#include "base/text.h"
#include "script/scripts.h"
#include "script/state/saved_state.h"

#include <set>

namespace diorama {
namespace {

/// Returns whether a table of the scripts is the one that was saved, and not another that has slid into its place in a
/// list.
bool isStillTheSame(const SavedTable& saved, const Original& original) {
    const auto isAlike = [&](const auto& entry) {
        return entry.second.template as<Array>() != nullptr ||
               original.object.get(entry.first).toValue() == entry.second;
    };
    return original.object.isTable() &&
           (!saved.origin.contains('[') || std::ranges::all_of(saved.untouchedEntries, isAlike));
}

class StateRestorer {
public:
    StateRestorer(Scripts& scripts, const SavedState& saved, Diagnostics& diagnostics)
        : scripts_(scripts), saved_(saved), diagnostics_(diagnostics), tables_(saved.size()) {}

    void run() {
        if (!scripts_.machine.global("state").isTable()) {
            scripts_.machine.setGlobal("state", scripts_.machine.newTable());
        }
        claim(0, scripts_.machine.global("state"));
        for (std::size_t number = 1; number < saved_.size(); ++number) {
            const Original* original = scripts_.originals.named(saved_[number].origin);
            if (!saved_[number].origin.empty() && original != nullptr && isStillTheSame(saved_[number], *original)) {
                claim(number, original->object);
            }
        }
        for (std::size_t number = 0; number < saved_.size(); ++number) {
            fill(saved_[number], tableFor(number));
        }
    }

private:
    void claim(std::size_t number, const lua::Ref& table) {
        if (claimed_.insert(table.address()).second) {
            tables_[number] = table;
        }
    }

    const lua::Ref& tableFor(std::size_t number) {
        if (tables_[number].isNil()) {
            tables_[number] = scripts_.machine.newTable();
        }
        return tables_[number];
    }

    /// Returns nothing for a name that the scripts no longer have.
    std::optional<lua::Any> resolve(const Value& value) {
        const auto* reference = value.as<Array>();
        if (reference == nullptr) {
            return value;
        }
        if (const auto* number = reference->front().as<std::int64_t>()) {
            return tableFor(static_cast<std::size_t>(*number));
        }
        const std::string name = toText(reference->front());
        const Original* original = scripts_.originals.named(name);
        if (original == nullptr && missed_.insert(name).second) {
            diagnostics_.warning({}, "the save refers to " + inQuotes(name) + ", which the scripts no longer have");
        }
        return original != nullptr ? std::optional<lua::Any>(original->object) : std::nullopt;
    }

    /// A saved table takes over the one that the scripts now put in its place, if that is new or has been renamed.
    void adopt(const SavedTable& holder, const lua::Ref& table, const Value& key, const Value& value) {
        const auto* reference = value.as<Array>();
        const auto* written = reference != nullptr ? reference->front().as<std::int64_t>() : nullptr;
        const auto number = static_cast<std::size_t>(written != nullptr ? *written : 0);
        if (written == nullptr || !tables_[number].isNil()) {
            return;
        }
        const Original* present = scripts_.originals.of(table.get(key));
        if (present == nullptr || !present->isState || !isStillTheSame(saved_[number], *present)) {
            return;
        }
        const bool isPlaysOwn = saved_[number].origin.empty() && !holder.origin.empty() &&
                                (key.number() || std::ranges::count(holder.firstKeys, key) > 0);
        if (!isPlaysOwn) {
            claim(number, present->object);
        }
    }

    void fill(const SavedTable& saved, const lua::Ref& table) {
        const bool isOriginal = claimed_.contains(table.address());
        Dictionary entries = saved.entries;
        const bool setsItems = !saved.areItemsUntouched || !isOriginal;
        for (std::ptrdiff_t at = 1; setsItems && at <= std::ssize(saved.items); ++at) {
            entries.emplace_back(at, saved.items[at - 1]);
        }
        for (const auto& [key, value] : saved.untouchedEntries) {
            if (table.get(key).isNil()) {
                entries.emplace_back(key, value);
            }
        }
        if (isOriginal) {
            for (const auto& [key, value] : entries) {
                adopt(saved, table, key, value);
            }
            clear(saved, table, setsItems);
        }
        for (const auto& [key, value] : entries) {
            table.set(key, resolve(value).value_or(lua::Any()));
        }
        // One that has no name of its own needs none, if the scripts have already given the table one.
        const auto* name = saved.metatable.as<Array>();
        if (name != nullptr && (table.metatable().isNil() || !toText(name->front()).starts_with("getmetatable("))) {
            const std::optional<lua::Any> metatable = resolve(saved.metatable);
            if (metatable && metatable->object()->get("__gc").isNil()) {
                table.setMetatable(*metatable->object());
            }
        }
    }

    /// Takes out of one of the scripts' tables whatever the save has a say in.
    static void clear(const SavedTable& saved, const lua::Ref& table, bool clearsItems) {
        for (std::int64_t at = 1; clearsItems && !table.get(at).isNil(); ++at) {
            table.set(at, {});
        }
        for (const Value& key : saved.firstKeys) {
            table.set(key, {});
        }
        for (const lua::Ref& key : saved.isWhole ? table.keys() : std::vector<lua::Ref>()) {
            table.set(key, {});
        }
    }

    Scripts& scripts_;
    const SavedState& saved_;
    Diagnostics& diagnostics_;
    /// Holds the Lua table for each saved one, once that is settled.
    std::vector<lua::Ref> tables_;
    /// Holds the tables of the scripts' own that have been taken. It is only searched.
    std::set<const void*> claimed_;
    std::set<std::string> missed_;
};

} // namespace

void restoreState(Scripts& scripts, const SavedState& saved, Diagnostics& diagnostics) {
    if (!saved.empty()) {
        StateRestorer(scripts, saved, diagnostics).run();
    }
}

} // namespace diorama
