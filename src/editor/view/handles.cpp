#include "editor/view/handles.h"

#include "base/angles.h"
#include "editor/model/operations.h"

namespace diorama::editor {
namespace {

/// In pixels.
constexpr double arrowLength = 85;
constexpr double ringRadius = 70;
constexpr double tiltRadius = 52;
constexpr double grabRadius = 11;
constexpr std::array axes{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};

void addFaces(const Item& item, std::vector<Handle>& handles) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {1.0, -1.0}) {
            const Vec3 normal = axes[axis] * side;
            handles.push_back(
                {.kind = Handle::Kind::Face,
                 .at = item.pose().point(item.box.centre() + normal * (dot(item.box.size(), axes[axis]) / 2)),
                 .direction = item.pose().direction(normal),
                 .axis = axis,
                 .thing = item.thing});
        }
    }
}

/// Each ring lies about the axis that its own number turns, wherever the other numbers have put that.
void addTilts(const Item& item, double radius, std::vector<Handle>& handles) {
    for (const int axis : {0, 2}) {
        const Item further{.heading = item.heading, .rotation = item.rotation + axes[axis] * 90};
        const Transform turn = further.pose() * item.pose().inverse();
        const Vec3 normal = normalized({turn.y.z - turn.z.y, turn.z.x - turn.x.z, turn.x.y - turn.y.x});
        const Vec3 top = item.pose().y;
        handles.push_back({.kind = Handle::Kind::Tilt,
                           .at = item.position,
                           .direction = normalized(top - normal * dot(top, normal), item.pose().x),
                           .reach = radius,
                           .axis = axis,
                           .thing = item.thing,
                           .normal = normal});
    }
}

void addPoints(const Item& item, std::vector<Handle>& handles) {
    std::vector<const Point*> path;
    for (const Point& point : item.points) {
        handles.push_back({.kind = Handle::Kind::Point, .at = point.at, .thing = item.thing, .key = point.key});
        if (point.placeInPath()) {
            path.push_back(&point);
        }
    }
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec3 here = path[i]->at;
        const Vec3 onward = normalized(here - (i > 0 ? path[i - 1]->at : item.position), axes[0]);
        const bool hasNext = i + 1 < path.size() || (isRoundTrip(item) && path.size() > 2);
        handles.push_back({.kind = Handle::Kind::NewPoint,
                           .at = hasNext ? mix(here, path[(i + 1) % path.size()]->at, 0.5) : here + onward * 1.5,
                           .thing = item.thing,
                           .key = {path[i]->topKey(), *path[i]->placeInPath() + 1}});
    }
    if (const std::optional<Jump> jump = jumpOf(item)) {
        handles.push_back({.kind = Handle::Kind::Apex, .at = jump->at(0.5), .thing = item.thing, .key = {"arc"}});
    }
}

double pixelsToSegment(const Lens& lens, Vec2 pixel, Vec3 from, Vec3 to) {
    const std::optional<Vec2> a = pixelOf(lens, from);
    const std::optional<Vec2> b = pixelOf(lens, to);
    if (!a || !b) {
        return Bounds::endless;
    }
    const Vec3 way{b->x - a->x, b->y - a->y};
    const Vec3 offset{pixel.x - a->x, pixel.y - a->y};
    return length(offset - way * std::clamp(dot(offset, way) / std::max(lengthSquared(way), 1e-9), 0.0, 1.0));
}

double pixelsTo(const Handle& handle, const Lens& lens, Vec2 pixel) {
    // A dot wins over a line that runs through it.
    constexpr double lineHandicap = 3;
    if (handle.kind == Handle::Kind::Arrow) {
        const Vec3 way = handle.direction * handle.reach;
        return lineHandicap + pixelsToSegment(lens, pixel, handle.at + way * 0.2, handle.at + way);
    }
    if (handle.kind != Handle::Kind::Ring && handle.kind != Handle::Kind::Tilt) {
        return pixelsToSegment(lens, pixel, handle.at, handle.at);
    }
    const auto onRing = [&](int angle) {
        const auto [sin, cos] = sinCos(angle);
        return handle.at + (handle.direction * cos + cross(handle.normal, handle.direction) * sin) * handle.reach;
    };
    double nearest = Bounds::endless;
    for (int angle = 0; angle < 360; angle += 15) {
        nearest = std::min(nearest, pixelsToSegment(lens, pixel, onRing(angle), onRing(angle + 15)));
    }
    return lineHandicap + nearest;
}

} // namespace

std::optional<Jump> jumpOf(const Item& item) {
    if (item.entity == nullptr) {
        return std::nullopt;
    }
    if (const auto* launcher = item.entity->as<Launcher>(); launcher != nullptr && launcher->target) {
        return Jump{item.position + up * Launcher::takeOffHeight, *launcher->target, launcher->arc};
    }
    const auto* spawn = item.entity->as<Entrance>();
    return spawn != nullptr && spawn->jumpTo ? std::optional(Jump{item.position, *spawn->jumpTo, spawn->arc})
                                             : std::nullopt;
}

std::vector<Vec3> routeOf(const Item& item) {
    std::vector<Vec3> route;
    for (const Point& point : item.points) {
        if (point.placeInPath()) {
            route.push_back(point.at);
        }
    }
    if (!route.empty() && item.entity != nullptr && item.entity->as<Course>() != nullptr) {
        route.insert(route.begin(), item.position);
    }
    return route;
}

bool isRoundTrip(const Item& item) {
    const Course* platform = item.entity != nullptr ? item.entity->as<Course>() : nullptr;
    return platform == nullptr || platform->pathMode == PathMode::Loop;
}

std::vector<Handle> handlesOf(const MapVersion& mapVersion, const Things& selection, Tool tool, const Lens& lens) {
    std::vector<const Item*> items;
    Bounds positions;
    for (const Thing& thing : selection) {
        // An inside that is part of a model moves only with that.
        const Item* item = mapVersion.find(thing);
        if (item != nullptr && !item->box.empty() && (thing.kind != Thing::Kind::Inside || !item->isFromModel)) {
            items.push_back(item);
            positions = positions.with(item->position);
        }
    }
    std::vector<Handle> handles;
    if (items.empty() || !mapVersion.isLoaded || tool == Tool::Tiles) {
        return handles;
    }
    // First, so that a point that lies under its owner can be pulled away from it.
    if (items.size() == 1) {
        addPoints(*items.front(), handles);
    }

    const Vec3 pivot = flat(positions.centre()) + up * positions.min.y;
    const double metresPerPixel = 1 / lens.pixelsPerMetre(lens.toEyeFrame(pivot).z);
    if (tool == Tool::Move) {
        handles.push_back({.kind = Handle::Kind::Slide, .at = pivot});
        for (int axis = 0; axis < 3; ++axis) {
            handles.push_back({Handle::Kind::Arrow, pivot, axes[axis], arrowLength * metresPerPixel, axis});
        }
    } else if (tool == Tool::Turn && std::ranges::all_of(items, &Item::canTurn)) {
        handles.push_back(
            {Handle::Kind::Ring, pivot, directionOf(items.front()->heading), ringRadius * metresPerPixel, 1});
        if (items.size() == 1 && findKey(items.front()->tables, "rotation") != nullptr) {
            addTilts(*items.front(), tiltRadius * metresPerPixel, handles);
        }
    } else if (tool == Tool::Resize && items.size() == 1 && canResize(*items.front())) {
        addFaces(*items.front(), handles);
    }
    return handles;
}

const Handle* handleAt(std::span<const Handle> handles, const Lens& lens, Vec2 pixel) {
    const Handle* found = nullptr;
    double nearest = grabRadius;
    for (const Handle& handle : handles) {
        if (const double pixels = pixelsTo(handle, lens, pixel); pixels < nearest) {
            found = &handle;
            nearest = pixels;
        }
    }
    return found;
}

} // namespace diorama::editor
