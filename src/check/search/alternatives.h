#pragma once

#include "check/search/search_space.h"
#include "check/source_lines.h"

namespace diorama {

/// Takes conditions both ways. Each function tries out flags and items on the world, and leaves it as it was.
class Alternatives {
public:
    Alternatives(World& world, GameFunctions* functions);

    /// What gives a condition its other value. Nothing if it is a constant.
    [[nodiscard]] std::optional<Needs> needsToFlip(const Condition& condition);

    /// For each `when` and `locked_when`, the map with that one flipped, and with it all that hang on the same flags.
    [[nodiscard]] std::vector<Variant> variants();

private:
    /// Changes flags and items to flip a condition, if that can be done.
    [[nodiscard]] std::optional<Needs> arrangeFlip(const Condition& condition);
    /// Takes back what `arrangeFlip` changed.
    void restore(const Condition& condition);

    World& world_;
    GameFunctions* functions_;
    Progress before_;
    SourceLines lines_;
};

} // namespace diorama
