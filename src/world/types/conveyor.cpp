#include "world/types/toolkit.h"

namespace diorama {
namespace {

struct Conveyor {
    double speed = 2;
};

struct ConveyorState {
    /// Metres of belt that have gone by.
    double travelled = 0;

    [[nodiscard]] auto fields() const { return std::tie(travelled); }
};

void driveBelt(World& world, Entity& belt) {
    if (belt.isActive && isRunning(world, belt)) {
        const double distance = belt.definition->as<Conveyor>()->speed * tickSeconds;
        belt.haul.shift = directionOf(belt.heading) * distance;
        belt.state.get<ConveyorState>().travelled += distance;
    }
}

/// A dark belt between two rails, with arrowheads that travel along it.
void drawConveyor(const StandIn& standIn) {
    constexpr double usualSpacing = 1;
    constexpr double mostArrows = 100;
    const Entity& belt = standIn.entity;
    const Vec3 size = belt.definition->size;
    const Transform fromMetres = Transform::placing({}, 0, {1 / size.x, 1 / size.y, 1 / size.z});
    const auto addBar = [&](Vec3 base, double heading, Vec3 extent, Color color) {
        standIn.place(Shape::Box, fromMetres * Transform::placing(base, heading, extent), color);
    };
    standIn.stack(Shape::Box, 0, 1, 1, standIn.colorOr(Color::hex(0x4a4757)));

    const double arrows = std::clamp(std::round(size.z / usualSpacing), 1.0, mostArrows);
    const double spacing = size.z / arrows;
    const double travelled = belt.state.get<ConveyorState>().travelled -
                             (1 - standIn.moment.between) * dot(belt.haul.shift, directionOf(belt.heading));
    for (const double side : {-1.0, 1.0}) {
        addBar({side * size.x / 2, 0, 0}, 0, {0.1, size.y + 0.04, size.z + 0.02}, paints::steel);
        for (int i = 0; i < static_cast<int>(arrows); ++i) {
            const double z = size.z / 2 - std::fmod(travelled + i * spacing, size.z);
            // Each shrinks away at the ends, where it would stick out.
            const double arm = std::min({0.3 * size.x, 0.6 * spacing, size.z - 2 * std::abs(z)});
            if (arm > 0.01) {
                addBar({side * 0.3 * arm, size.y, z}, -45 * side, {0.22 * arm, 0.01, 1.07 * arm},
                       belt.isActive ? paints::gold : paints::stone);
            }
        }
    }
}

} // namespace

EntityRules conveyorType() {
    EntityRules type{{"conveyor",
                      "Ground that stays put, and carries whoever stands on it along its `heading`.",
                      {.details = Conveyor{}, .size = {2, 0.2, 6}, .solid = true}}};
    type.keys.keys = {detailKey("speed", &Conveyor::speed, "How fast it carries them.").range(0, 60),
                      key("active_when", &EntityDefinition::activeWhen, "It runs only while this holds.")};
    type.start = [](Entity& entity, const EntityMemory&) { entity.state.set(ConveyorState{}); };
    type.drive = driveBelt;
    type.drawStandIn = drawConveyor;
    return type;
}

} // namespace diorama
