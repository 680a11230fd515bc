#pragma once

#include "editor/model/map_version.h"

namespace diorama::editor {

/// What a game has besides its maps.
struct Resources {
    Extensions extensions;
    std::vector<std::string> events;
    /// Every file that is not hidden, sorted.
    std::vector<std::string> files;
    /// By the name of the dialogue's file.
    ById<std::vector<std::string>> titles;

    /// Runs the scripts, and reads the dialogue and the translations. What a broken file once gave is kept.
    void load(const std::shared_ptr<const GameDefinition>& game, Diagnostics& faults);

    [[nodiscard]] std::vector<std::string> filesFor(const Key& key) const;
    [[nodiscard]] static bool canSuggest(const Key& key);
    /// What the key could be set to. `siblings` is the table that it is in.
    [[nodiscard]] std::vector<std::string> suggestions(const Key& key, const Node& siblings,
                                                       const MapVersion& mapVersion) const;
};

} // namespace diorama::editor
