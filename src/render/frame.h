#pragma once

#include "content/atmosphere.h"
#include "content/look.h"
#include "content/pose.h"
#include "content/sprite.h"
#include "render/overlay.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace diorama {

struct View {
    Vec3 eye;
    double heading = 0;
    /// Degrees below the horizon.
    double pitch = 0;
    /// Vertical, in degrees.
    double fieldOfView = 50;
};

/// Things shade and light only those of their own room.
using Room = std::uint32_t;
inline constexpr Room outdoors = 0;

/// What stays the same from frame to frame on one map. The renderer prepares it once, and again for a new pointer.
struct Backdrop {
    Atmosphere atmosphere;
    std::vector<Look> scenery;
    /// For each piece of scenery, its place in `Frame::groups`; 0 for pieces past the end. Pieces of different groups
    /// are never drawn together, so each group costs draw calls.
    std::vector<std::uint32_t> groups;
    /// For each group, its room; `outdoors` for groups past the end.
    std::vector<Room> rooms;
    /// Where the player is likely to be. On a large map, shadows are prepared for this part at once.
    Bounds playArea;
    /// The parts of scenery that animations move. They are drawn only as `Frame::models`.
    std::vector<Look> moving;

    [[nodiscard]] std::uint32_t groupOf(std::size_t piece) const { return piece < groups.size() ? groups[piece] : 0; }
};

/// How a group of scenery shows in one frame.
struct GroupState {
    bool visible = true;
    /// Multiplies the displayed colour, except for what glows.
    double brightness = 1;
    /// Below 1, what is behind the group shows through it.
    double opacity = 1;
};

/// A model that moves, or that comes and goes.
struct PlacedLook {
    /// Lives at least as long as the backdrop is in use.
    const Look* look = nullptr;
    /// Applied after the look's own.
    Transform transform;
    /// As for a group.
    double brightness = 1;
    /// Multiplies the look's own.
    Color tint;
    Room room = outdoors;
    /// Empty at rest.
    Pose pose;

    /// From the mesh's space to the map's.
    [[nodiscard]] Transform placementOf(const MeshInstance& instance) const {
        return transform * look->transform * posed(instance, pose);
    }
};

/// A lamp in the map's space, as bright as it is at this moment.
struct PlacedLamp : Lamp {
    Room room = outdoors;
};

/// An upright paper character.
struct Cutout {
    /// Null for a plain figure in `color`, as large as its capsule.
    std::shared_ptr<const Sprite> sprite;
    Color color;
    /// For a plain figure.
    bool scowls = false;
    /// One of the sprite's frames.
    const SpriteFrame* frame = nullptr;
    Vec3 feet;
    /// Of its capsule, which no wall enters.
    double radius = 0.5;
    double height = 2;
    /// Degrees about its upright axis: at 0 it looks to the right of the screen, at 180 to the left, at 90 it is edge
    /// on.
    double flip = 0;
    /// The height of the first surface beneath its feet, on which its shadow falls.
    std::optional<double> groundHeight;
    /// Metres added to its distance from the eye when deciding which of two cutouts is in front. Nothing else changes.
    double depthOffset = 0;
    /// Squash and stretch about the feet.
    Vec2 scale{1, 1};
    /// How many times wider and taller than usual it is. `radius`, `height` and `scale` have this in them already.
    Vec2 growth{1, 1};
    /// Multiplies its picture.
    Color tint;
    /// Degrees by which it tips, about its feet, the way that it looks.
    double tilt = 0;
    double opacity = 1;
    Room room = outdoors;
};

/// A scrap of paper that faces the eye.
struct Particle {
    enum class Shape { Disc, Star, Leaf, Shard, Snore, Boomerang, Streak, Moth, Flame, Halo };

    Shape shape = Shape::Disc;
    Vec3 position;
    double radius = 0.1;
    Color color;
    /// Degrees, clockwise.
    double angle = 0;
    /// Below 1 it is seen aslant, and so narrower.
    double breadth = 1;
    /// It shows its own colour in any light. A halo always does, and only adds to what is behind it.
    bool glows = false;
};

/// A flat area, all of whose rim can be seen from its centre, such as what a guard sees.
struct Fan {
    Vec3 centre;
    std::vector<Vec3> rim;
    Color color;
};

/// A few letters in a small bubble, whose tail is at a point of the map.
struct Badge {
    Vec3 position;
    std::string text;
    /// Below 1 while it pops up.
    double scale = 1;
    Color paper = Color::hex(0xfffdf5);
    Color ink = Color::hex(0x3b2a35);
    /// For a text that starts with "!".
    Color alarm = Color::hex(0xd8362a);
};

/// Everything in one picture.
struct Frame {
    View view;
    std::shared_ptr<const Backdrop> backdrop;
    /// In place of the backdrop's.
    std::optional<Atmosphere> atmosphere;
    /// The time by which plants sway and water flows.
    double seconds = 0;
    /// No lamp flickers.
    bool isCalm = false;
    /// A group past the end shows as it is.
    std::vector<GroupState> groups;
    /// Multiplies the displayed colour of the sky and the fog.
    double skyBrightness = 1;
    std::vector<PlacedLook> models;
    std::vector<PlacedLamp> lamps;
    std::vector<Cutout> cutouts;
    /// Only their shadows are drawn: they stand for the characters among the models.
    std::vector<Cutout> shadowsAlone;
    std::vector<Fan> fans;
    std::vector<Particle> particles;
    std::vector<Badge> badges;
    /// The share of the screen's width and height at which the world is drawn. The overlays always have every pixel.
    double worldScale = 1;
    /// The overlays fill the screen, so the world need not be drawn.
    bool isCovered = false;
    /// Under the blackout.
    Overlay overlay;
    /// From 0, clear, to 1, a black screen.
    double blackout = 0;
    /// The screen is black a little early, so that the first frame of a new map, which is slow, is never seen.
    static constexpr double shutFrom = 0.9;
    Transition transition = Transition::Fade;
    /// The cloth of `Transition::Curtain`.
    Color curtain = Color::hex(0xad2433);
    /// The point of the map on which an iris closes.
    std::optional<Vec3> irisCentre;
    /// Over the blackout.
    Overlay topOverlay;
    /// An error to show over everything, if not empty. Plain UTF-8 text, perhaps of several lines.
    std::string notice;

    [[nodiscard]] GroupState stateOf(std::uint32_t group) const {
        return group < groups.size() ? groups[group] : GroupState{};
    }
    [[nodiscard]] Atmosphere shownAtmosphere() const {
        return atmosphere ? *atmosphere : backdrop ? backdrop->atmosphere : Atmosphere{};
    }
};

} // namespace diorama
