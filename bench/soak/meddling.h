#pragma once

#include "world/world.h"

/// Short cuts to the states of a game that random input alone would take years to reach.
namespace diorama {

/// The flags as they start, but with some of those that are true or false the other way round.
[[nodiscard]] ById<Value> variedFlags(const GameDefinition& game, Random& random);

void grantSomeItems(World& world, Random& random);

/// Puts the party beside something that the player is meant to get to. Returns its id, or nothing if there was no
/// room beside the one that it drew.
std::optional<std::string> dropBesideSomething(World& world, Random& random);

} // namespace diorama
