#include "world/camera/direction.h"

#include "world/camera/orbit.h"
#include "world/camera/stage.h"

namespace diorama {
namespace {

bool isOrbiting(const World& world) {
    return world.camera.setup.rules.mode == CameraMode::Orbit;
}

Vec3 targetOf(const World& world) {
    const Camera& camera = world.camera;
    if (const auto* point = std::get_if<Vec3>(&camera.focus)) {
        return *point;
    }
    if (const auto* index = std::get_if<EntityIndex>(&camera.focus);
        index != nullptr && *index < world.entities.size()) {
        return world.entities[*index].position();
    }
    if (std::holds_alternative<FocusOnNothing>(camera.focus)) {
        return camera.anchor;
    }
    const bool centresOnInside = world.map->centerOnInside && isInside(world.place) && !isOrbiting(world);
    return centresOnInside ? *world.map->inside(world.place).position : world.leader().position();
}

} // namespace

CameraSetup CameraSetup::of(const CameraSettings& settings) {
    const double usualPitch = settings.mode == CameraMode::Orbit ? settings.centeredPitch : CameraSettings::stagePitch;
    return {{settings.offset, wrapHeading(settings.heading), settings.pitch.value_or(usualPitch)},
            {settings.mode, settings.limitMin, settings.limitMax},
            settings.ease};
}

void stepCamera(World& world, const Controls& controls) {
    Camera& camera = world.camera;
    const double usualEase = camera.setup.ease;
    if (camera.move) {
        // Easing by this share of what is left follows the curve exactly, and also a focus that moves meanwhile.
        const double before = camera.move->share();
        ++camera.move->ticks;
        camera.setup.ease = before < 1 ? (camera.move->share() - before) / (1 - before) : 1;
    }
    if (isOrbiting(world)) {
        stepOrbit(world, targetOf(world), takesOrbitInput(world) ? controls : Controls{});
    } else {
        stepStage(world.camera, targetOf(world), world.jump);
    }
    camera.setup.ease = usualEase;
    if (camera.move && camera.move->isOver()) {
        camera.move.reset();
    }
}

double fieldOfViewOf(const World& world) {
    return world.map->camera.fieldOfView + world.camera.framing.widening;
}

void snapCamera(World& world) {
    Camera& camera = world.camera;
    camera.framing = camera.setup.framing;
    camera.move.reset();
    ++camera.cuts;
    if (isOrbiting(world)) {
        snapOrbit(world, targetOf(world));
    } else {
        snapStage(camera, targetOf(world));
    }
}

void cutCameraTo(World& world, const Entity& entity) {
    const auto* followed = std::get_if<EntityIndex>(&world.camera.focus);
    const bool isOnLeader = std::holds_alternative<FocusOnLeader>(world.camera.focus);
    if (followed != nullptr ? *followed == world.indexOf(entity) : isOnLeader && &entity == &world.leader()) {
        snapCamera(world);
    }
}

CameraSetup changed(CameraSetup setup, const CameraChange& change) {
    setup.framing = {change.offset.value_or(setup.framing.offset),
                     wrapHeading(change.heading.value_or(setup.framing.heading)),
                     change.pitch.value_or(setup.framing.pitch), setup.framing.widening};
    setup.rules = {change.mode.value_or(setup.rules.mode), change.limitMin ? change.limitMin : setup.rules.limitMin,
                   change.limitMax ? change.limitMax : setup.rules.limitMax};
    setup.ease = change.ease.value_or(setup.ease);
    return setup;
}

CameraSetup changedByDoor(const CameraSetup& setup, const CameraChange& change) {
    if (setup.rules.mode != CameraMode::Stage && change == CameraChange{}) {
        return setup;
    }
    return changed({Framing{}, {CameraMode::Stage, setup.rules.limitMin, setup.rules.limitMax}, setup.ease}, change);
}

void changeCamera(World& world, const CameraChange& change) {
    setCamera(world, changed(world.camera.setup, change));
}

void setCamera(World& world, const CameraSetup& setup) {
    const bool wasOrbiting = isOrbiting(world);
    world.camera.setup = setup;
    if (isOrbiting(world) && !wasOrbiting) {
        // Easing would take the eye through walls, which an orbit never enters.
        snapCamera(world);
    } else if (wasOrbiting && !isOrbiting(world)) {
        takeOverEye(world.camera);
    }
}

bool takesOrbitInput(const World& world) {
    return isOrbiting(world) && !world.locks.holds(Lock::Dialogue) && !world.locks.stopsMap();
}

} // namespace diorama
