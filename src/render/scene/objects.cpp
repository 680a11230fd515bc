#include "render/scene/objects.h"

#include "content/pose.h"
#include "render/scene/lamps.h"

namespace diorama {
namespace {

/// How an author's own model shows what happens to it.
Vec3 scaleOfModel(const Performer& performer) {
    const Flourish& flourish = performer.flourish;
    const double squash = performer.recoil() * flourish.softness.value_or(0.15);
    return {1 + squash / 2, (1 - squash) * flourish.height * (1 - 0.99 * performer.stance.burial), 1 + squash / 2};
}

Look lookOf(Shape shape) {
    return {std::make_shared<Model>(makeShape(shape)), std::make_shared<std::vector<MeshInstance>>(1)};
}

} // namespace

void drawObject(const Performer& performer, Frame& frame) {
    const EntityDefinition& definition = *performer.entity.definition;
    const Vec3 position = performer.shownPosition();
    const double heading = performer.stance.heading + performer.flourish.turn;
    const Transform box =
        Transform::placing(position, heading) * Transform::placing(definition.boxOffset, 0, definition.size);
    const std::size_t first = frame.models.size();
    if (performer.entity.isIce()) {
        drawIce(box, frame);
        place(frame, Shape::Box, box * Transform::placing(up * 0.2, 0, {0.6, 0.6, 0.6}), Color::hex(0xeefaff));
    } else if (const Look* look = shownLook(performer.world, performer.index)) {
        const Transform transform = Transform::placing(position, heading, scaleOfModel(performer)) *
                                    Transform::placing({}, 0, performer.scaleOfLook());
        Pose pose = performer.acting.playback().poseOf(*look, performer.moment.between, frame.seconds);
        for (const Lamp& lamp : look->lamps) {
            drawLamp(posed(lamp, pose), transform * look->transform, performer.room(), frame);
        }
        // A member of the party shares its character's look, which has no tint.
        const Color tint = definition.as<PartyMember>() ? definition.tint.value_or(Color{}) : Color{};
        frame.models.push_back({.look = look, .transform = transform, .tint = tint, .pose = std::move(pose)});
    } else if (const auto drawStandIn = rulesOf(definition).drawStandIn) {
        drawStandIn(
            {performer.glimpse(),
             [&](Shape shape, const Transform& within, Color color) { place(frame, shape, box * within, color); },
             [&](Vec3 point, double size, Color color) {
                 frame.particles.push_back({Particle::Shape::Star, box.point(point), size, color});
             }});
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

} // namespace diorama
