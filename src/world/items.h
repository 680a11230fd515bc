#pragma once

#include "world/world.h"

namespace diorama {

/// Grants an entity's item, and removes the entity.
void collect(World& world, EntityIndex index, const std::string& item, int count);

/// Adds a positive count of a known item to the inventory, and logs it.
void grant(World& world, const std::string& item, int count);

} // namespace diorama
