#include "world/items.h"
#include "world/types/toolkit.h"

namespace diorama {
namespace {

void takePickups(World& world, std::span<const EntityIndex> pickups) {
    for (const EntityIndex index : pickups) {
        const Entity& entity = world.entities[index];
        if (touchOfLeader(world, entity, overlappingGap) >= Touch::Crossed && isRunning(world, entity)) {
            collect(world, index, entity.definition->as<Gift>()->item, entity.definition->as<Gift>()->count);
        }
    }
}

void drawGem(const StandIn& standIn) {
    const Color color = standIn.colorOr(paints::gold);
    standIn.stack(Shape::Cone, 0.55, 0.95, 0.7, color);
    standIn.stack(Shape::Cone, 0.55, 0, 0.7, color);
    const double glint = std::max(standIn.moment.wave(0.7, standIn.phase), 0.0);
    standIn.glint({0.2, 0.8, 0}, 0.15 * glint, paints::cream);
}

} // namespace

EntityRules pickupType() {
    EntityRules type{
        {"pickup", "An item that is taken by touch.", {.details = Gift{}, .size = {0.8, 0.8, 0.8}, .height = 0.8}}};
    type.keys.keys = {detailKey("item", &Gift::item, "What it gives.").is(Meaning::Item).required(),
                      detailKey("count", &Gift::count, "How many.").range(1)};
    type.phase = Phase::Collecting;
    type.step = takePickups;
    type.drawStandIn = drawGem;
    type.flourish = [](const Glimpse& glimpse) {
        return Flourish{.hover = 0.2 + 0.09 * glimpse.moment.wave(0.6, glimpse.phase),
                        .turn = 1.5 * glimpse.moment.tick};
    };
    return type;
}

} // namespace diorama
