#pragma once

#include "world/world.h"

/// Who is in the chain, and in what order: the party, the guests as they joined, and the companions last.
namespace diorama {

/// Sets up the chain of a new world, with the guests whom its map admits.
void startChain(World& world);

/// Brings the followers into line with the party, the guests and the companions. Those who stay keep their places;
/// a newcomer appears at the one ahead of it.
void formChain(World& world);

/// The guest joins at once, whatever the map admits; where `replaced` stands, if given, and that entity is removed.
/// Nothing changes if it is in the chain already. The error is a whole message.
[[nodiscard]] std::expected<void, std::string> addGuest(World& world, const std::string& character,
                                                        std::optional<EntityIndex> replaced = std::nullopt);
void removeGuest(World& world, const std::string& character);

/// The party proper, with its leader first. Its members take the places of the old ones, in order.
[[nodiscard]] std::expected<void, std::string> setParty(World& world, std::vector<std::string> party);
/// The second member leads, and the leader goes to the party's end.
void rotateParty(World& world);

/// The character that stands for the whole party, or empty to go on foot.
void setVehicle(World& world, const std::string& character);

/// Sets stealth mode as the map's area says, on arriving.
void applyAreaStealth(World& world, bool isNewArea);

/// The entity of a chain member, the player included.
[[nodiscard]] std::optional<EntityIndex> findMember(const World& world, std::string_view character);

} // namespace diorama
