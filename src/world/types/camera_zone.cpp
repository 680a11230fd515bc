#include "world/camera/direction.h"
#include "world/camera/steering.h"
#include "world/types/toolkit.h"

namespace diorama {

EntityRules cameraZoneType() {
    EntityRules type{
        {"camera_zone", "Changes the camera when the leader enters it.", {.details = ViewChange{}, .size = {2, 2, 2}}}};
    type.isRegion = true;
    type.keys.keys = {
        detailKey("camera", &ViewChange::camera, "What changes, until something else changes it.").required()};
    type.zone = Zone::View;
    type.enter = [](World& world, EntityIndex index) {
        const Camera before = world.camera;
        changeCamera(world, world.entities[index].definition->as<ViewChange>()->camera);
        keepSteering(world, before);
        return true;
    };
    return type;
}

} // namespace diorama
