#include "script/api/api.h"
#include "world/camera/direction.h"
#include "world/shaping.h"

namespace diorama {
namespace {

using lua::Call;

CameraFocus focusOf(Scripts& scripts, Call& call, const lua::Ref& target) {
    const World& world = scripts.world;
    if (target.isNil()) {
        return FocusOnLeader{};
    }
    const bool isId = target.type() == "string";
    const std::string id = isId ? toText(*target.toValue()) : "";
    if (isId ? !findEntity(world, id) && world.map->points.contains(id) : !scripts.handles.isHandle(target)) {
        return scripts.handles.point(call, target);
    }
    const std::optional<EntityIndex> index = scripts.handles.indexOf(scripts.handles.name(call, target));
    return index && index != world.leaderIndex ? CameraFocus(*index) : FocusOnLeader{};
}

/// The camera's setup with the values of a call.
CameraSetup setupWith(Scripts& scripts, Call& call, const Options& values) {
    const World& world = scripts.world;
    const auto point = [&](const char* key) {
        return values.get(key).isNil() ? std::nullopt : std::optional(scripts.handles.point(call, values.get(key)));
    };
    CameraChange change{.offset = point("offset"),
                        .heading = values.number("heading", -limits::coordinate, limits::coordinate),
                        .pitch = values.number("pitch", -90, 90),
                        .ease = values.number("ease", 0, 1),
                        .limitMin = point("limit_min"),
                        .limitMax = point("limit_max")};
    if (const std::optional<std::size_t> mode = values.choice("mode", namesOf(CameraMode{}))) {
        change.mode = static_cast<CameraMode>(*mode);
    }
    CameraSetup setup = changed(world.camera.setup, change);
    if (const std::optional<double> degrees = values.number("field_of_view", 1, 150)) {
        setup.framing.widening = *degrees - world.map->camera.fieldOfView;
    }
    return setup;
}

void moveCamera(Scripts& scripts, Call& call) {
    World& world = scripts.world;
    const Options values(call, 1,
                         {"focus", "mode", "offset", "heading", "pitch", "field_of_view", "limit_min", "limit_max"});
    const Options options(call, 3, {"ease", "wait"});
    const std::optional<Timing> timing = timingOf(call, 2, options);
    const bool waits = timing && options.boolean("wait").value_or(true);
    if (waits) {
        requireRunningMap(scripts, call);
    }
    CameraSetup setup = setupWith(scripts, call, values);
    // An orbit has no offset, so a move that gives one takes the stage, as a door's does.
    if (!values.get("offset").isNil() && values.get("mode").isNil()) {
        setup.rules.mode = CameraMode::Stage;
    }
    if (!values.get("focus").isNil()) {
        world.camera.focus = focusOf(scripts, call, values.get("focus"));
    }
    setCamera(world, setup);
    world.camera.move = timing;
    if (!timing) {
        snapCamera(world);
    } else if (waits) {
        call.waitUntil([&world, endsAt = world.tick + timing->duration](Call&) {
            return !world.camera.move || world.tick >= endsAt;
        });
    }
}

void project(Scripts& scripts, Call& call) {
    const Camera& camera = scripts.world.camera;
    const Vec3 way = scripts.handles.point(call, call.ref(1)) + up * (call.has(2) ? call.number(2) : 0) - camera.eye;
    const auto along = [&](Vec3 axis) { return dot(way, fromEyeFrame(axis, camera.viewHeading, camera.viewPitch)); };
    const double ahead = along({0, 0, -1});
    constexpr double nearest = 0.1;
    if (ahead < nearest) {
        call.give({});
        return;
    }
    const SinCos half = sinCos(fieldOfViewOf(scripts.world) / 2);
    const double unitsPerMetre = Canvas::height / 2 * half.cos / (half.sin * ahead);
    call.give(Canvas::width / 2 + along({1, 0, 0}) * unitsPerMetre);
    call.give(Canvas::height / 2 - along({0, 1, 0}) * unitsPerMetre);
}

} // namespace

void bindCamera(Scripts& scripts) {
    World& world = scripts.world;
    scripts.define("camera.focus",
                   [&scripts](Call& call) { scripts.world.camera.focus = focusOf(scripts, call, call.ref(1)); });
    scripts.define("camera.hold", [&world](Call&) { world.camera.focus = FocusOnNothing{}; });
    scripts.define("camera.set", [&scripts](Call& call) {
        const Options values(call, 1,
                             {"mode", "offset", "heading", "pitch", "field_of_view", "ease", "limit_min", "limit_max"});
        setCamera(scripts.world, setupWith(scripts, call, values));
    });
    scripts.define("camera.move", [&scripts](Call& call) { moveCamera(scripts, call); });
    scripts.define("camera.project", [&scripts](Call& call) { project(scripts, call); });
    scripts.define("camera.snap", [&world](Call&) { snapCamera(world); });
    scripts.define("camera.reset", [&world](Call&) {
        world.camera.focus = FocusOnLeader{};
        world.camera.move.reset();
        setCamera(world, CameraSetup::of(world.map->camera));
    });
}

} // namespace diorama
