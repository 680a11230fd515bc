#pragma once

#include "world/world.h"

#include <map>

namespace diorama {

/// Copies of the world over the recent past, to look at while choosing how far to rewind.
class Filmstrip {
public:
    /// Forgets any later ones, and those before `earliest`. Older ones are thinned out.
    void add(std::int64_t tick, const World& world, std::int64_t earliest);

    /// The last one up to that tick, or else the first. There must be one.
    [[nodiscard]] const World& at(std::int64_t tick) const;

private:
    std::map<std::int64_t, World> stills_;
};

} // namespace diorama
