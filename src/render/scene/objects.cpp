#include "render/scene/objects.h"

#include "content/pose.h"
#include "render/clip_time.h"
#include "render/scene/lamps.h"
#include "world/objects/ice.h"

namespace diorama {
namespace {

constexpr Color stone = Color::hex(0x8d8a99);
constexpr Color steel = Color::hex(0xd5d9e3);
constexpr Color cream = Color::hex(0xfff4dc);
constexpr Color gold = Color::hex(0xffcb3d);
constexpr Color offColor = Color::hex(0xe2574c);
constexpr Color onColor = Color::hex(0x6fe07a);

/// Stacks shapes within an entity's box, which is 1 by 1 by 1 here.
struct Kit {
    Frame& frame;
    Transform box;

    void add(Shape shape, double bottom, double top, double width, Color color) const {
        place(frame, shape, box * Transform::placing(up * bottom, 0, {width, top - bottom, width}), color);
    }
};

void drawSpring(const Performer& performer, const Kit& kit) {
    const bool throwsParty = performer.entity.definition->as<Spring>()->target.has_value();
    const Color color = performer.entity.definition->color.value_or(throwsParty ? Color::hex(0x4f9be8) : offColor);
    const double recoil = performer.recoil();
    const double lid = 0.72 * (1 - recoil * (recoil > 0 ? 0.7 : 4));
    kit.add(Shape::Cylinder, 0, 0.14, 1, stone);
    kit.add(Shape::Cylinder, 0.14, lid, 0.3, stone);
    for (const double share : {0.2, 0.5, 0.8}) {
        const double middle = mix(0.14, lid, share);
        kit.add(Shape::Cylinder, middle - 0.05, middle + 0.05, 0.66, steel);
    }
    kit.add(Shape::Cylinder, lid, lid + 0.24, 1.1, color);
    kit.add(Shape::Cylinder, lid, lid + 0.26, 0.72, cream);
    kit.add(Shape::Cylinder, lid, lid + 0.28, 0.4, color);
}

void drawSwitch(const Performer& performer, const Kit& kit) {
    const bool isOn = performer.acting.act() == Act::On;
    const Color color = isOn ? onColor : performer.entity.definition->color.value_or(offColor);
    if (performer.entity.definition->as<Switch>()->isPlate) {
        kit.add(Shape::Box, 0, 0.4, 1, stone);
        kit.add(Shape::Box, 0, isOn ? 0.5 : 1.3, 0.8, color);
        return;
    }
    kit.add(Shape::Cylinder, 0, 0.12, 1, stone);
    kit.add(Shape::Cylinder, 0.12, 0.42, 0.45, stone);
    kit.add(Shape::Cylinder, 0.4, 0.48, 0.75, gold);
    const double swell = 0.25 * performer.recoil();
    kit.add(Shape::Sphere, 0.45, 1 + swell / 2, 0.95 + swell, color);
}

void drawGrass(const Performer& performer, const Kit& kit) {
    constexpr int blades = 11;
    const Color green = performer.entity.definition->color.value_or(Color::hex(0x62b84f));
    for (int i = 0; i < blades; ++i) {
        const double outwards = std::sqrt((i + 0.3) / blades);
        const Vec3 away = directionOf(137.5 * i + 360 * performer.phase()) * outwards;
        Transform blade = Transform::placing(away * 0.36, 0, {0.36, 1.05 - 0.35 * outwards, 0.36});
        blade.y += away * 0.3 + Vec3{0.04 * performer.moment.wave(0.4, performer.phase() + 0.07 * i), 0, 0};
        const float shade = 1 - 0.09F * static_cast<float>(i % 3);
        place(kit.frame, Shape::Cone, kit.box * blade, {green.r * shade, green.g * shade, green.b * shade});
    }
}

void drawDroplet(const Performer& performer, Kit kit) {
    const Color water = performer.entity.definition->color.value_or(Color::hex(0x5fbdf5));
    kit.add(Shape::Cylinder, 0, 0.03, 1, {water.r, water.g, water.b, 0.55F});
    const double wobble = performer.moment.wave(0.9, performer.phase());
    const double width = 1 - 0.05 * wobble;
    kit.box = kit.box * Transform::placing(up * (0.14 + 0.06 * wobble), 0, {width, 1 / width, width});
    kit.add(Shape::Sphere, 0, 0.56, 0.56, water);
    kit.add(Shape::Cone, 0.42, 0.84, 0.485, water);
}

void drawGem(const Performer& performer, const Kit& kit) {
    const Color color = performer.entity.definition->color.value_or(gold);
    kit.add(Shape::Cone, 0.55, 0.95, 0.7, color);
    kit.add(Shape::Cone, 0.55, 0, 0.7, color);
    const double glint = std::max(performer.moment.wave(0.7, performer.phase()), 0.0);
    kit.frame.particles.push_back({Particle::Shape::Star, kit.box.point({0.2, 0.8, 0}), 0.15 * glint, cream});
}

void drawBuiltIn(const Performer& performer, const Kit& kit) {
    const EntityDefinition& definition = *performer.entity.definition;
    if (definition.as<Spring>()) {
        drawSpring(performer, kit);
    } else if (definition.as<Switch>()) {
        drawSwitch(performer, kit);
    } else if (definition.as<Grass>()) {
        drawGrass(performer, kit);
    } else if (definition.as<Droplet>()) {
        drawDroplet(performer, kit);
    } else if (definition.as<Pickup>()) {
        drawGem(performer, kit);
    }
}

/// How an author's own model shows what happens to it.
Vec3 scaleOfModel(const Performer& performer) {
    const EntityDefinition& definition = *performer.entity.definition;
    const Switch* lever = definition.as<Switch>();
    const bool isSunk = lever != nullptr && lever->isPlate && performer.acting.act() == Act::On;
    const double squash = performer.recoil() * (definition.as<Spring>() ? 0.6 : 0.15);
    return {1 + squash / 2, (1 - squash) * (isSunk ? 0.4 : 1) * (1 - 0.99 * performer.stance.burial), 1 + squash / 2};
}

/// A script's clip, or else the animation that it always loops.
Pose poseOf(const Performer& performer, const Look& look, double seconds) {
    const Entity& entity = performer.entity;
    const Model& model = *look.model;
    if (const auto clip = model.animations.find(entity.clip); !entity.clip.empty() && clip != model.animations.end()) {
        const double played =
            std::max(performer.moment.tick - static_cast<double>(entity.clipSince), 0.0) * tickSeconds;
        return entity.clipLoops ? loopedPose(model, clip->second, played) : pose(model, clip->second, played);
    }
    return look.animation != nullptr ? loopedPose(model, *look.animation, seconds) : Pose();
}

Look lookOf(Shape shape) {
    return {std::make_shared<Model>(makeShape(shape)), std::make_shared<std::vector<MeshInstance>>(1)};
}

} // namespace

void drawObject(const Performer& performer, Frame& frame) {
    const EntityDefinition& definition = *performer.entity.definition;
    const Vec3 position = performer.stance.position + up * performer.hover() + crumbling(performer);
    const double heading = performer.stance.heading + (definition.as<Pickup>() ? 1.5 * performer.moment.tick : 0);
    const Transform box =
        Transform::placing(position, heading) * Transform::placing(definition.boxOffset, 0, definition.size);
    const std::size_t first = frame.models.size();
    if (isIce(performer.entity)) {
        drawIce(box, frame);
        place(frame, Shape::Box, box * Transform::placing(up * 0.2, 0, {0.6, 0.6, 0.6}), Color::hex(0xeefaff));
    } else if (definition.look) {
        const Look& look = *definition.look;
        const Transform transform = Transform::placing(position, heading, scaleOfModel(performer));
        frame.models.push_back({.look = &look, .transform = transform, .pose = poseOf(performer, look, frame.seconds)});
        for (const Lamp& lamp : look.lamps) {
            drawLamp(lamp, transform * look.transform, performer.room(), frame);
        }
    } else {
        drawBuiltIn(performer, {frame, box});
    }
    // Things brighten with the scenery round them, as the player comes out of an inside.
    if (performer.entity.place == Place::Outside && performer.index != performer.world.leaderIndex) {
        for (PlacedLook& placed : std::span(frame.models).subspan(first)) {
            placed.brightness = performer.world.fade;
        }
    }
}

void place(Frame& frame, Shape shape, const Transform& transform, Color color) {
    static const std::array looks{lookOf(Shape::Box), lookOf(Shape::Ramp), lookOf(Shape::Cylinder),
                                  lookOf(Shape::Sphere), lookOf(Shape::Cone)};
    frame.models.push_back({.look = &looks[static_cast<std::size_t>(shape)], .transform = transform, .tint = color});
}

void drawIce(const Transform& box, Frame& frame) {
    place(frame, Shape::Box, box, {0.6F, 0.88F, 1, 0.62F});
}

std::optional<int> ticksFalling(const Entity& entity) {
    constexpr int longestFall = 50;
    const auto* state = std::get_if<PlatformState>(&entity.state);
    // It waits on its last tick while someone is in its way.
    if (state == nullptr || state->ticksUntilReturn <= 1) {
        return std::nullopt;
    }
    const int ticks = toTicks(entity.definition->as<Platform>()->returnAfter) - state->ticksUntilReturn;
    return ticks < longestFall ? std::optional(ticks) : std::nullopt;
}

Vec3 crumbling(const Performer& performer) {
    if (const std::optional<int> ticks = ticksFalling(performer.entity)) {
        const double seconds = (*ticks + performer.moment.between) * tickSeconds;
        return up * (-seconds * (2 + 20 * seconds));
    }
    const auto* platform = std::get_if<PlatformState>(&performer.entity.state);
    if (platform == nullptr || !platform->ticksUntilCrumbling) {
        return {};
    }
    return Vec3{performer.moment.wave(13), 0, performer.moment.wave(9, 0.25)} * 0.06;
}

} // namespace diorama
