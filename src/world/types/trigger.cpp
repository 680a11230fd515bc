#include "world/types/toolkit.h"

namespace diorama {
namespace {

struct Trigger {
    bool once = false;
};

bool fireTrigger(World& world, EntityIndex index) {
    const EntityDefinition& definition = *world.entities[index].definition;
    world.reports.requests.emplace_back(EventRequest{definition.event, index, definition.as<Trigger>()->once});
    if (definition.as<Trigger>()->once) {
        removeEntity(world, index);
    }
    return true;
}

} // namespace

EntityRules triggerType() {
    EntityRules type{
        {"trigger", "Starts an event when the leader enters it.", {.details = Trigger{}, .size = {2, 2, 2}}}};
    type.isRegion = true;
    type.keys.keys = {key("event", &EntityDefinition::event, "Starts with the trigger as its caller.").required(),
                      detailKey("once", &Trigger::once, "It is removed once it has fired.")};
    type.finish = [](EntityDefinition& entity, const Node& keys, const GameDefinition&, Reader&) {
        if (entity.as<Trigger>()->once && keys.find("persist") == nullptr) {
            entity.persist = Persist::Save;
        }
    };
    type.zone = Zone::Event;
    type.enter = fireTrigger;
    type.outline = Color::hex(0xffe066);
    return type;
}

} // namespace diorama
