#pragma once

#include "editor/model/map_version.h"

/// What the inspector offers for the keys that name parts of a thing's model.
namespace diorama::editor {

/// Sorted, and empty for a thing without a model.
[[nodiscard]] std::vector<std::string> animationsOf(const Item& item);
/// Gives what an entity can play: the animations of its model, or the clips of its sprite.
[[nodiscard]] std::vector<std::string> playableClipsOf(const Item& item);
/// The named nodes that hold a mesh or a lamp, sorted.
[[nodiscard]] std::vector<std::string> drawnNodesOf(const Item& item);

/// The value of `hide` with a name added, or taken out if it is there. `hide` may be null.
[[nodiscard]] Node withNameToggled(const Node* hide, const std::string& name);
[[nodiscard]] bool hasName(const Node* hide, std::string_view name);

} // namespace diorama::editor
