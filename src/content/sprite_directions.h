#pragma once

#include "content/sprite.h"
#include "content/vocabulary.h"

/// Sprites that are drawn from four or eight sides. Such a clip has its direction at the end of its name: `walk_down`.
namespace diorama {

/// As seen on the screen, clockwise in steps of 45 degrees. `Side` is the way that the sprite `faces`.
enum class SpriteDirection { Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft, Side };
constexpr auto namesOf(SpriteDirection) {
    return spelled("up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left", "side");
}

[[nodiscard]] bool endsInDirection(std::string_view clip);

/// Gives `idle` to a sheet that has directions and lacks it. With no idle clip for any direction, the character rests
/// on the first frame of each walk.
void addDirectedIdle(Sprite& sprite);

/// Fills in `views`, once `clips` and `faces` are known.
void findViews(Sprite& sprite);

/// The view of a clip that is nearest to `bearing`; null if the sprite has no directions, or no such clip.
[[nodiscard]] const SpriteView* viewOf(const Sprite& sprite, std::string_view clip, double bearing);

} // namespace diorama
