#pragma once

#include "editor/model/map_version.h"

namespace diorama::editor {

/// A place in a file that has a name which is about to change.
struct NameMention {
    std::string file;
    Span span;
    std::string replacement;
    /// Says why it may mean something else; empty if nothing suggests so.
    std::string doubt;
};

/// The thing that is being renamed.
struct RenamedName {
    Thing::Kind kind = Thing::Kind::Entity;
    /// The map or the prefab that defines it.
    std::string file;
    std::string from;
    std::string to;
};

/// Searches the maps, prefabs, game.toml, scripts, playtests, dialogue and input files. The spans are in the texts that
/// `textOf` gives, which is asked only for files that have the name. Within an entity's or an inside's own file, it
/// leaves the keys that name a thing of the same map to `renameThing`.
[[nodiscard]] std::vector<NameMention> findMentions(const GameDefinition& game, const RenamedName& name,
                                                    const std::function<Text(const std::string&)>& textOf);

} // namespace diorama::editor
