#include "world/types/toolkit.h"

namespace diorama {
namespace {

void cutGrass(World& world, EntityIndex index, Blow blow) {
    if (blow == Blow::Strike) {
        world.reports.sound("cut");
        world.show(Effect::Kind::Leaves, world.entities[index].body.capsule.centre());
        removeEntity(world, index);
    }
}

void drawGrass(const StandIn& standIn) {
    constexpr int blades = 11;
    const Color green = standIn.colorOr(Color::hex(0x62b84f));
    for (int i = 0; i < blades; ++i) {
        const double outwards = std::sqrt((i + 0.3) / blades);
        const Vec3 away = directionOf(137.5 * i + 360 * standIn.phase) * outwards;
        Transform blade = Transform::placing(away * 0.36, 0, {0.36, 1.05 - 0.35 * outwards, 0.36});
        blade.y += away * 0.3 + Vec3{0.04 * standIn.moment.wave(0.4, standIn.phase + 0.07 * i), 0, 0};
        const float shade = 1 - 0.09F * static_cast<float>(i % 3);
        standIn.place(Shape::Cone, blade, {green.r * shade, green.g * shade, green.b * shade});
    }
}

} // namespace

EntityRules grassType() {
    EntityRules type{{"grass", "Blocks the way until it is cut.", {.size = {1, 1.5, 1}, .solid = true}}};
    type.hit = cutGrass;
    type.removedBy = Blow::Strike;
    type.drawStandIn = drawGrass;
    return type;
}

} // namespace diorama
