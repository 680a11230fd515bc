#pragma once

#include "content/keys/reader.h"
#include "content/kits/kit.h"

/// Turns what a kit.toml declares into key tables like the engine's own, so that the same reader, schemas and reference
/// serve both.
namespace diorama {

/// Fills in the kit's tables from the top table of its kit.toml.
void declareKeys(const Node& root, Reader& reader, Kit& kit);

/// Holds the keys with which one key is declared.
[[nodiscard]] const KeyTable& declarationKeys();

/// Learns the ids in each of a kit's tables in game.toml, so that a key may name what stands later in the file.
void declareIds(const Kit& kit, const Node& game, ById<std::vector<std::string>>& ids);
/// Reads game.toml or a map by the engine's keys, and returns the tables that the kits add to it. `side` is
/// `Kit::inGame` or `Kit::inMap`.
[[nodiscard]] ById<Value> readWithKits(Reader& reader, const Node& root, std::string_view name, Filling own,
                                       KeyTable Kit::* side);

/// These check what a kit knows of, in a table that goes to scripts as it is.
void checkEncounter(Reader& reader, const Node& encounter);
void checkKitInteraction(Reader& reader, std::string_view kind, const Node& interaction);

} // namespace diorama
