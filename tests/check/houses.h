#pragma once

#include "base/random.h"
#include "base/vec.h"

#include <array>
#include <string>
#include <string_view>

/// Generated houses, for measuring how well leaks are found.
namespace diorama {

enum class Flaw { Gap, Crate, Spring, Tunnel, Flight };
inline constexpr std::array<std::string_view, 5> flawNames{"gap", "crate", "spring", "tunnel", "flight"};

struct HousePlan {
    std::string id = "house";
    Vec3 centre;
    Flaw flaw = Flaw::Gap;
    /// A sealed house has a near miss of its flaw: a gap too narrow, a wall too high, a roof, a tower too far.
    bool leaks = false;
};

/// One inside with its door and its scenery, as text for a map. Its heading, its measurements, the owner of its walls
/// and the kind of its door are drawn at random. It keeps within 9 m of its centre, or 28 m if it has a tower.
[[nodiscard]] std::string houseText(const HousePlan& plan, Random& random);

/// A square floor with the spawn "start" near one corner, and perhaps a fence that nothing gets over.
[[nodiscard]] std::string groundText(double side, bool isFenced);

/// A fenced floor with a plot to every 20 m. Each has a sealed house in its middle, and trees along two sides.
[[nodiscard]] std::string villageText(int side);

/// For game.toml: the map "main", and a party whose leader has no abilities and whose others dig, fly and dash.
[[nodiscard]] std::string_view housesGameText();

/// The map of a numbered house. Odd numbers leak, and every ten numbers go through all the flaws.
[[nodiscard]] HousePlan numberedPlan(int number);
[[nodiscard]] std::string numberedMap(int number);

} // namespace diorama
