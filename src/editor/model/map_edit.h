#pragma once

#include "editor/model/map_version.h"
#include "editor/text/patch.h"

namespace diorama::editor {

/// Changes to the things of one version of a map. A thing that has no entry of its own, such as an entity of a model,
/// is given one that overrides it.
class MapEdit {
public:
    explicit MapEdit(const MapVersion& base) : before(base), patch_(*base.text, base.root) {}

    void set(const Thing& thing, const KeyPath& key, Node value);
    /// Takes a key back to what is inherited, or an element out of its list.
    void unset(const Thing& thing, const KeyPath& key);
    void insert(const Thing& thing, const KeyPath& list, std::size_t index, Node value);
    /// Gives each value a line of its own, under the one before. The list must be the thing's own, if it exists.
    void insertLines(const Thing& thing, const KeyPath& list, std::size_t index, std::span<const Node> values);

    /// Adds a thing, and selects it.
    Thing add(Thing::Kind kind, Node keys);
    /// Removes its entry. Later ones of its list move up one place.
    void remove(const Thing& thing);

    /// `wanted` if nothing on the map has that name, or else the next with a number. No name is given twice.
    [[nodiscard]] std::string freeId(std::string_view wanted);

    /// The error is a whole message.
    [[nodiscard]] std::expected<std::string, std::string> finish() const { return patch_.finish(); }

    const MapVersion& before;
    /// What is to be selected afterwards, if that changes.
    std::optional<Things> selection;
    /// Holds new texts of other files, which are part of the same revision.
    FileTexts otherFiles;

private:
    /// Its own list would replace that of `map_defaults`, so it must start as a copy.
    KeyPath ownList(Thing::Kind kind);
    [[nodiscard]] std::optional<KeyPath> findEntry(const Thing& thing);
    KeyPath makeEntry(const Thing& thing);
    /// Lists are inherited whole, so one must be copied before a part of it can differ.
    void copyInheritedList(const Thing& thing, const KeyPath& entry, const KeyPath& key);

    Patch patch_;
    std::set<std::string> givenIds_;
};

/// A random UUID.
[[nodiscard]] std::string makeUid();

} // namespace diorama::editor
