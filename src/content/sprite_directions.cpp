#include "content/sprite_directions.h"

#include "base/angles.h"

#include <algorithm>

namespace diorama {
namespace {

struct DirectedName {
    /// What comes before the direction.
    std::string_view stem;
    SpriteDirection direction = SpriteDirection::Down;
};

/// The words that sheets use, by `SpriteDirection`.
const std::array<std::vector<std::string_view>, 9> directionWords{{
    {"up", "back", "north", "n"},
    {"up_right", "upright", "right_up", "back_right", "north_east", "northeast", "ne"},
    {"right", "east", "e"},
    {"down_right", "downright", "right_down", "front_right", "south_east", "southeast", "se"},
    {"down", "front", "south", "s"},
    {"down_left", "downleft", "left_down", "front_left", "south_west", "southwest", "sw"},
    {"left", "west", "w"},
    {"up_left", "upleft", "left_up", "back_left", "north_west", "northwest", "nw"},
    {"side"},
}};

std::optional<DirectedName> splitDirection(std::string_view name) {
    std::string plain(name);
    std::ranges::replace_if(plain, [](char c) { return c == ' ' || c == '-'; }, '_');
    // From the left, so that "walk_down_left" is not taken for a "walk_down" to the left.
    for (std::size_t gap = plain.find('_', 1); gap != std::string::npos; gap = plain.find('_', gap + 1)) {
        for (std::size_t i = 0; i < directionWords.size(); ++i) {
            if (std::ranges::count(directionWords[i], std::string_view(plain).substr(gap + 1)) > 0) {
                return DirectedName{name.substr(0, gap), static_cast<SpriteDirection>(i)};
            }
        }
    }
    return std::nullopt;
}

/// A paper figure may have a back as well, so that alone does not count.
bool hasDirections(const Sprite& sprite) {
    return std::ranges::any_of(sprite.clips, [](const auto& clip) {
        const std::optional<DirectedName> split = splitDirection(clip.first);
        return split && (split->stem == "idle" || split->stem == "walk") && !clip.first.ends_with("_back");
    });
}

double bearingOf(SpriteDirection direction, Facing faces) {
    const SpriteDirection side = faces == Facing::Left ? SpriteDirection::Left : SpriteDirection::Right;
    return 45.0 * static_cast<int>(direction == SpriteDirection::Side ? side : direction);
}

void addUnlessDrawn(std::vector<SpriteView>& views, SpriteView view) {
    if (std::ranges::count(views, view.bearing, &SpriteView::bearing) == 0) {
        views.push_back(std::move(view));
    }
}

bool isSideways(const SpriteView& view) {
    return view.bearing == 90 || view.bearing == 270;
}

} // namespace

bool endsInDirection(std::string_view clip) {
    return splitDirection(clip).has_value();
}

void addDirectedIdle(Sprite& sprite) {
    if (sprite.clips.contains("idle") || !hasDirections(sprite)) {
        return;
    }
    const auto directionsOf = [&](std::string_view stem) {
        std::map<SpriteDirection, const SpriteClip*> found;
        for (const auto& [name, clip] : sprite.clips) {
            if (const std::optional<DirectedName> split = splitDirection(name); split && split->stem == stem) {
                found.try_emplace(split->direction, &clip);
            }
        }
        return found;
    };
    if (directionsOf("idle").empty()) {
        for (const auto& [direction, walk] : directionsOf("walk")) {
            const std::size_t first = std::min<std::size_t>(walk->frames.size(), 1);
            sprite.clips[std::string("idle_").append(nameOf(direction))].frames.assign(walk->frames.data(),
                                                                                       walk->frames.data() + first);
        }
    }
    const auto idles = directionsOf("idle");
    // Menus show this one, so it is the one that most nearly faces the player.
    const auto turnFromPlayer = [](const auto& idle) { return std::abs(bearingOf(idle.first, Facing::Right) - 180); };
    sprite.clips["idle"] = *std::ranges::min_element(idles, {}, turnFromPlayer)->second;
}

void findViews(Sprite& sprite) {
    sprite.views.clear();
    if (!hasDirections(sprite)) {
        return;
    }
    for (const auto& [name, clip] : sprite.clips) {
        if (const std::optional<DirectedName> split = splitDirection(name)) {
            addUnlessDrawn(sprite.views[std::string(split->stem)], {bearingOf(split->direction, sprite.faces), name});
        }
    }
    for (const auto& [name, clip] : sprite.clips) {
        std::vector<SpriteView>& views = sprite.views[name];
        if (const std::optional<DirectedName> split = splitDirection(name)) {
            // Whoever asks for it by its whole name gets it as it is drawn.
            views = {{bearingOf(split->direction, sprite.faces), name}};
        } else if (std::ranges::all_of(
                       views, [](const SpriteView& view) { return view.bearing == 0 || view.bearing == 180; })) {
            // A clip with no direction is the side, as it is for a paper figure.
            views.push_back({bearingOf(SpriteDirection::Side, sprite.faces), name});
        }
    }
    for (auto& [name, views] : sprite.views) {
        const std::size_t drawn = sprite.clips.contains(name) && endsInDirection(name) ? 0 : views.size();
        for (std::size_t i = 0; i < drawn; ++i) {
            addUnlessDrawn(views, {wrapHeading(-views[i].bearing), views[i].clip, true});
        }
    }
}

const SpriteView* viewOf(const Sprite& sprite, std::string_view clip, double bearing) {
    const auto found = sprite.views.find(clip);
    if (found == sprite.views.end()) {
        return nullptr;
    }
    // With four directions a diagonal lies between two, and it is the side that reads as walking.
    constexpr double leaningToSide = 10;
    return &*std::ranges::min_element(found->second, {}, [bearing](const SpriteView& view) {
        return std::abs(turnBetween(bearing, view.bearing)) - (isSideways(view) ? leaningToSide : 0);
    });
}

} // namespace diorama
