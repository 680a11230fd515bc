#pragma once

#include "content/keys/reader.h"

/// What `clips` and `hide` do to a look, for characters, entities and scenery alike.
namespace diorama {

/// For each node of the model, whether it has one of the names or is beneath one that has. Empty if there are no names.
[[nodiscard]] std::vector<bool> findHiddenNodes(const Model& model, std::span<const Reference> names, Reader& reader);

/// Takes the meshes and the lamps of those nodes out of the look.
void hideNodes(Look& look, const std::vector<bool>& hidden);

/// Applies `clips` and `hide`, or reports them if `look` is null because there is no model.
void applyModelKeys(Look* look, const ModelKeys& keys, Reader& reader);

/// Gives a character that names a model its look.
void dressCharacter(Character& character, Reader& reader);

} // namespace diorama
