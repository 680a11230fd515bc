#include "script/state/originals.h"

#include "base/text.h"

#include <unordered_set>

namespace diorama {
namespace {

/// A game may hold huge tables of data. What lies beyond these has no name, and is saved as if play had made it.
constexpr std::size_t mostOriginalEntries = 200'000;
constexpr int deepestOriginal = 32;
constexpr std::size_t longestOriginalName = 500;

std::string withoutFile(const std::string& name) {
    constexpr std::string_view end = ".lua:";
    const std::size_t at = name.find(end);
    return at == std::string::npos ? name : name.substr(at + end.size());
}

std::vector<std::pair<Value, lua::Any>> plainKeyedEntries(const lua::Ref& table) {
    std::vector<std::pair<Value, lua::Any>> entries;
    for (auto& [key, value] : table.entries(mostOriginalEntries).value_or(lua::Entries())) {
        if (key.plain() != nullptr) {
            entries.emplace_back(*key.plain(), std::move(value));
        }
    }
    return entries;
}

} // namespace

std::string pathTo(const std::string& table, const Value& key) {
    const auto* text = key.as<std::string>();
    if (text == nullptr) {
        return table + '[' + toText(key) + ']';
    }
    const auto isWordCharacter = [](unsigned char it) { return it == '_' || (it < 0x80 && std::isalnum(it) != 0); };
    if (text->empty() || !std::ranges::all_of(*text, isWordCharacter)) {
        return table + '[' + inQuotes(*text) + ']';
    }
    return table.empty() ? *text : table + '.' + *text;
}

void Originals::gather(const lua::Ref& state, std::span<const std::pair<std::string, lua::Ref>> roots) {
    // A name from outside `state` goes first, since "the sword" says more than "the weapon that one starts with".
    note({state, "state"}).isState = true;
    std::deque<Step> steps;
    for (const auto& [name, object] : roots) {
        steps.push_back({object, name});
    }
    walk(std::move(steps), false);
    entries_ = 0;
    walk({{state, "state"}}, true);
    // Naming a metatable may add further tables to go through.
    for (std::size_t done = 0; done < all_.size();) {
        const Original& original = all_[done++];
        if (const lua::Ref metatable = original.object.metatable(); !metatable.isNil()) {
            walk({{metatable, "getmetatable(" + original.name + ')'}}, false);
        }
    }
}

void Originals::walk(std::deque<Step> steps, bool isState) {
    std::unordered_set<const void*> seen;
    for (; !steps.empty() && entries_ < mostOriginalEntries; steps.pop_front()) {
        const Step& step = steps.front();
        const bool isNew = isState ? seen.insert(step.object.address()).second : of(step.object) == nullptr;
        if (!isNew || step.depth > deepestOriginal || step.name.size() > longestOriginalName) {
            continue;
        }
        Original& original = note(step);
        // What a function or an object of the engine's leads to is no part of `state`.
        if (isState && (!step.object.isTable() || step.object.isEngineObject())) {
            continue;
        }
        original.isState = isState;
        original.firstEntries = plainKeyedEntries(step.object);
        entries_ += original.firstEntries.size();
        for (const auto& [key, value] : original.firstEntries) {
            if (value.object() != nullptr) {
                steps.push_back({*value.object(), pathTo(step.name, key), step.depth + 1});
            }
        }
        for (auto& [name, value] : step.object.localsUsed()) {
            if (value.isTable() || value.isFunction()) {
                steps.push_back({std::move(value), std::move(name)});
            }
        }
    }
}

Original& Originals::note(const Step& step) {
    std::string name = step.name;
    if (const auto known = byAddress_.find(step.object.address()); known != byAddress_.end()) {
        byName_.try_emplace(name, known->second);
        return *known->second;
    }
    // One file may have several locals of one name.
    if (byName_.contains(name)) {
        std::size_t& namesakes = namesakes_[name];
        name += '#' + std::to_string(++namesakes + 1);
    }
    Original& original = all_.emplace_back(step.object, name);
    byAddress_[step.object.address()] = &original;
    byName_[name] = &original;
    if (const auto [bare, isOnlyOne] = byBareName_.try_emplace(withoutFile(name), &original); !isOnlyOne) {
        bare->second = nullptr;
    }
    return original;
}

const Original* Originals::of(const lua::Ref& object) const {
    const auto found = byAddress_.find(object.address());
    return found != byAddress_.end() ? found->second : nullptr;
}

const Original* Originals::named(const std::string& name) const {
    if (const auto found = byName_.find(name); found != byName_.end()) {
        return found->second;
    }
    const auto bare = byBareName_.find(withoutFile(name));
    return bare != byBareName_.end() ? bare->second : nullptr;
}

} // namespace diorama
