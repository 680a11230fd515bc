#pragma once

#include "content/atmosphere.h"
#include "world/reports.h"

/// The small state machines during which the player has no control. Each holds its lock for as long as it exists.
namespace diorama {

/// Ticks that the screen, or music, takes to fade.
inline constexpr int fadeTicks = 30;

struct Screen {
    /// From 0, clear, to `fadeTicks`, black.
    int shade = 0;
    bool isDarkening = false;

    // These are only seen, and so are not among the fields.
    /// A script's choice, until the screen is clear again. Otherwise the map's is used.
    std::optional<Transition> transition;
    /// Metres by which the view shakes. It dies away over the ticks that are left.
    double shake = 0;
    int shakeTicks = 0;

    [[nodiscard]] bool isSettled() const { return shade == (isDarkening ? fadeTicks : 0); }
    [[nodiscard]] auto fields() const { return std::tie(shade, isDarkening); }
};

/// A way through a door.
struct Passage {
    Place from = Place::Outside;
    Place to = Place::Outside;
    bool isWalkOver = false;

    [[nodiscard]] auto fields() const { return std::tie(from, to, isWalkOver); }
};

/// The fade-out before another map. The play-through loads that map, and swaps when `ticks` reaches `fadeTicks`.
struct Departure {
    Reference map;
    Reference spawn;
    int ticks = 0;

    [[nodiscard]] auto fields() const { return std::tie(map.name, spawn.name, ticks); }
};

/// The fade-in after a departure, whether or not it led anywhere.
struct Arrival {
    bool recordsRespawn = false;
    int ticks = 0;

    [[nodiscard]] auto fields() const { return std::tie(recordsRespawn, ticks); }
};

struct Respawn {
    int ticks = 0;
    /// The respawn point has failed too, so this one goes to the map's first spawn.
    bool isLastResort = false;

    [[nodiscard]] auto fields() const { return std::tie(ticks, isLastResort); }
};

} // namespace diorama
