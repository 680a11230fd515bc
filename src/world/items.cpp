#include "world/items.h"

#include "world/presence.h"

namespace diorama {

void collect(World& world, EntityIndex index, const std::string& item, int count) {
    grant(world, item, count);
    world.reports.sound("item");
    world.show(Effect::Kind::Sparks, world.entities[index].body.capsule.centre());
    removeEntity(world, index);
}

void grant(World& world, const std::string& item, int count) {
    int& held = world.progress.inventory[item];
    held += std::min(count, std::numeric_limits<int>::max() - held);
    world.reports.log(HappeningKind::Item, item, count);
}

} // namespace diorama
