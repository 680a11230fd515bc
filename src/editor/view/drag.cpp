#include "editor/view/drag.h"

#include "base/angles.h"

#include <fmt/core.h>

namespace diorama::editor {
namespace {

constexpr double thinnest = 0.05;

double rounded(double value, double step) {
    return std::round(value / step) * step;
}

constexpr std::array parts{&Vec3::x, &Vec3::y, &Vec3::z};

Vec3 toMillimetres(Vec3 point) {
    return {rounded(point.x, 0.001), rounded(point.y, 0.001), rounded(point.z, 0.001)};
}

std::set<Thing> withTheirMembers(const MapVersion& mapVersion, const Things& things) {
    std::set<Thing> all;
    for (const Item* item : mapVersion.withMembers(things)) {
        all.insert(item->thing);
    }
    return all;
}

} // namespace

std::optional<Perch> perchAlong(const VisiblePart& scope, const Ray& ray, const Snapping& snapping, const Bounds& box) {
    constexpr double ledge = 0.4;
    const std::optional<Surface> surface = surfaceMet(scope, ray);
    if (!surface) {
        return std::nullopt;
    }
    const Vec3 point = surface->point;
    const Vec3 margin = box.empty() ? Vec3{} : highest(-box.min, {});
    if (surface->normal.y == 0) {
        const Vec3 along = cross(up, surface->normal);
        const Vec3 snapped = flat(point) + along * (snapping.length(dot(point, along)) - dot(point, along)) +
                             up * snapping.length(point.y);
        return Perch{toMillimetres(snapped + surface->normal * margin.z), wrapHeading(headingOf(-surface->normal))};
    }
    // Snapping must not take it off the edge of a table.
    const std::optional<Vec3> snapped = surfaceAlong(scope, {snapping.place(point) + up * ledge, -up});
    const Vec3 spot = snapped && std::abs(snapped->y - point.y) < ledge ? *snapped : point;
    return Perch{toMillimetres(spot + up * margin.y)};
}

void dropThings(MapEdit& edit, Place place, const Things& things) {
    const std::set<Thing> falling = withTheirMembers(edit.before, things);
    for (const Thing& thing : things) {
        const Bounds bounds = edit.before.boundsOf({thing});
        const auto ground =
            bounds.empty() ? std::nullopt : surfaceAlong({edit.before, place, true, &falling}, {bounds.centre(), -up});
        if (ground) {
            moveThings(edit, {thing}, {up * rounded(ground->y - bounds.min.y, 0.001)});
        }
    }
}

double Snapping::length(double value) const {
    return rounded(value, isOn ? metres : 0.01);
}

double Snapping::angle(double value) const {
    return rounded(value, isOn ? degrees : 1);
}

Vec3 Snapping::place(Vec3 point) const {
    return {length(point.x), rounded(point.y, 0.001), length(point.z)};
}

Drag::Drag(std::shared_ptr<const MapVersion> base, Place place, Things things, Handle handle, const Ray& ray)
    : base_(std::move(base)), place_(place), things_(std::move(things)), handle_(std::move(handle)), grip_(ray) {
    const Item& item = *base_->find(things_.front());
    const std::optional<double> ground = groundNear({*base_, place_}, handle_.at);
    isGrounded_ = things_.size() == 1 && item.entity != nullptr && item.entity->as<Course>() == nullptr && ground &&
                  std::abs(*ground - handle_.at.y) < 0.2;
    box_ = item.box;
    rotation_ = item.rotation;
    arc_ = jumpOf(item).value_or(Jump{}).arc;
    motion_.pivot = handle_.at;
}

std::optional<double> Drag::travelAlong(const Ray& ray, Vec3 direction) const {
    const std::optional<double> from = alongLine(grip_, handle_.at, direction);
    const std::optional<double> to = alongLine(ray, handle_.at, direction);
    return from && to ? std::optional(*to - *from) : std::nullopt;
}

void Drag::slide(const Ray& ray, const Snapping& snapping) {
    const VisiblePart scope{*base_, place_};
    if (handle_.kind == Handle::Kind::Point && Point{handle_.key}.isLanding()) {
        if (const std::optional<Vec3> surface = surfaceAlong(scope, ray)) {
            Vec3 target = snapping.place(*surface);
            target.y = rounded(groundNear(scope, target).value_or(target.y), 0.001);
            motion_.shift = target - handle_.at;
            return;
        }
    }
    // At the height at which it was gripped, so that it stays under the pointer.
    const double height = handle_.at.y + handle_.reach;
    const std::optional<Vec3> from = onLevel(grip_, height);
    const std::optional<Vec3> to = onLevel(ray, height);
    if (!from || !to) {
        return;
    }
    Vec3 target = flat(snapping.place(handle_.at + *to - *from)) + up * handle_.at.y;
    if (isGrounded_) {
        target.y = rounded(groundNear(scope, flat(target) + up * position().y).value_or(position().y), 0.001);
    }
    motion_.shift = target - handle_.at;
}

bool Drag::hug(const Ray& ray, const Snapping& snapping) {
    const std::set<Thing> held = withTheirMembers(*base_, things_);
    const Item& item = *base_->find(things_.front());
    const bool isAlone = held.size() == 1 && item.canTurn();
    const auto perch = perchAlong({*base_, place_, true, &held}, ray, snapping, isAlone ? item.box : Bounds{});
    if (perch) {
        motion_.shift = perch->position - handle_.at;
        motion_.turn = isAlone ? perch->heading.value_or(item.heading) - item.heading : 0;
    }
    return perch.has_value();
}

void Drag::tilt(const Ray& ray, const Snapping& snapping) {
    constexpr double edgeOn = 0.25;
    const bool isEdgeOn = std::abs(dot(grip_.direction, handle_.normal)) < edgeOn;
    const Vec3 plane = isEdgeOn ? grip_.direction : handle_.normal;
    const auto wayTo = [&](const Ray& pointer) {
        return pointer.at(dot(handle_.at - pointer.origin, plane) / dot(pointer.direction, plane)) - handle_.at;
    };
    if (dot(ray.direction, plane) * dot(grip_.direction, plane) < 1e-3) {
        return;
    }
    const Vec3 from = wayTo(grip_);
    const Vec3 to = wayTo(ray);
    // A ring that is seen edge on is rolled by its near side, as a wheel is.
    const double swept = isEdgeOn ? 60 * dot(to - from, cross(grip_.direction, handle_.normal)) / handle_.reach
                                  : atan2Degrees(dot(cross(from, to), handle_.normal), dot(from, to));
    const auto part = parts[handle_.axis];
    rotation_.*part = turnBetween(0, snapping.angle(base_->find(handle_.thing)->rotation.*part + swept));
}

void Drag::turn(const Ray& ray, const Snapping& snapping) {
    const std::optional<Vec3> from = onLevel(grip_, handle_.at.y);
    const std::optional<Vec3> to = onLevel(ray, handle_.at.y);
    if (from && to) {
        const double heading = base_->find(things_.front())->heading;
        const double swept = turnBetween(headingOf(*from - handle_.at), headingOf(*to - handle_.at));
        motion_.turn = snapping.angle(heading + swept) - heading;
    }
}

void Drag::pullFace(double travel, const Snapping& snapping) {
    const Item& item = *base_->find(handle_.thing);
    const auto axis = parts[handle_.axis];
    const double former = item.box.size().*axis;
    const double growth = std::max(snapping.length(former + travel), std::min(former, thinnest)) - former;
    box_ = item.box;
    if (item.pose().inverse().direction(handle_.direction).*axis > 0) {
        box_.max.*axis += growth;
    } else {
        box_.min.*axis -= growth;
    }
    motion_.shift = handle_.direction * growth;
}

void Drag::follow(const Ray& ray, const Snapping& snapping, bool isUpright) {
    if (handle_.kind == Handle::Kind::Ring) {
        turn(ray, snapping);
        return;
    }
    if (handle_.kind == Handle::Kind::Tilt) {
        tilt(ray, snapping);
        return;
    }
    if (handle_.kind == Handle::Kind::Slide && snapping.hugsSurfaces && !isUpright && hug(ray, snapping)) {
        return;
    }
    const bool isLoose = handle_.kind == Handle::Kind::Slide || handle_.kind == Handle::Kind::Point ||
                         handle_.kind == Handle::Kind::NewPoint;
    if (isLoose && !isUpright) {
        slide(ray, snapping);
        return;
    }
    const std::optional<double> travel = travelAlong(ray, handle_.direction);
    if (!travel) {
        return;
    }
    if (handle_.kind == Handle::Kind::Face) {
        pullFace(*travel, snapping);
    } else if (handle_.kind == Handle::Kind::Apex) {
        const double former = jumpOf(*base_->find(handle_.thing))->arc;
        arc_ = std::max(0.0, snapping.length(former + 2 * *travel));
        motion_.shift = up * ((arc_ - former) / 2);
    } else {
        const double start = dot(handle_.at, handle_.direction);
        motion_.shift = handle_.direction * (snapping.length(start + *travel) - start);
    }
}

void Drag::apply(MapEdit& edit) const {
    switch (handle_.kind) {
    case Handle::Kind::Face:
        resizeThing(edit, *base_->find(handle_.thing), box_);
        break;
    case Handle::Kind::Point:
        if (length(motion_.shift) > 1e-6) {
            edit.set(handle_.thing, handle_.key, pointNode(position()));
        }
        break;
    case Handle::Kind::NewPoint:
        edit.insert(handle_.thing, {handle_.key.front()}, std::get<std::size_t>(handle_.key.back()),
                    pointNode(position()));
        break;
    case Handle::Kind::Apex:
        if (length(motion_.shift) > 1e-6) {
            edit.set(handle_.thing, handle_.key, numberNode(arc_));
        }
        break;
    case Handle::Kind::Tilt:
        rotation_ == Vec3{} ? edit.unset(handle_.thing, {"rotation"})
                            : edit.set(handle_.thing, {"rotation"}, pointNode(rotation_));
        break;
    default:
        moveThings(edit, things_, motion_);
    }
}

std::string Drag::label() const {
    return std::array{"Move", "Move", "Turn", "Tilt", "Resize", "Move a point", "Add a point", "Change the arc"}
        [static_cast<std::size_t>(handle_.kind)];
}

std::string Drag::reading() const {
    switch (handle_.kind) {
    case Handle::Kind::Ring:
        return fmt::format("{:g}°", wrapHeading(base_->find(things_.front())->heading + motion_.turn));
    case Handle::Kind::Tilt:
        return fmt::format("{:g}°", rotation_.*parts[handle_.axis]);
    case Handle::Kind::Face:
        return toToml(pointNode(box_.size()));
    case Handle::Kind::Apex:
        return fmt::format("arc {:g}", arc_);
    default:
        return toToml(pointNode(position()));
    }
}

} // namespace diorama::editor
