#include "editor/view/picking.h"

#include <algorithm>

namespace diorama::editor {
namespace {

constexpr double never = Bounds::endless;
/// How far the ground may be above or below a point that is to stand on it.
constexpr double stepUp = 1.2;
constexpr double stepDown = 3;

/// The same distances hold along both.
Ray inFrameOf(const Transform& transform, const Ray& ray) {
    const Transform inverse = transform.inverse();
    return {inverse.point(ray.origin), inverse.direction(ray.direction)};
}

/// 0 from within it.
double distanceTo(const Bounds& box, const Ray& ray) {
    double enter = 0;
    double leave = never;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double way = ray.direction.*axis == 0 ? 1e-30 : ray.direction.*axis;
        const auto [near, far] =
            std::minmax({(box.min.*axis - ray.origin.*axis) / way, (box.max.*axis - ray.origin.*axis) / way});
        enter = std::max(enter, near);
        leave = std::min(leave, far);
    }
    return !box.empty() && enter <= leave + 1e-9 ? enter : never;
}

double distanceTo(const std::array<Vec3, 3>& triangle, const Ray& ray) {
    constexpr double rim = 1e-9;
    const Vec3 first = triangle[1] - triangle[0];
    const Vec3 second = triangle[2] - triangle[0];
    const Vec3 normal = cross(first, second);
    const double facing = -dot(ray.direction, normal);
    if (facing == 0) {
        return never;
    }
    const Vec3 offset = ray.origin - triangle[0];
    const Vec3 moment = cross(offset, ray.direction);
    const double u = dot(second, moment) / facing;
    const double v = -dot(first, moment) / facing;
    const double distance = dot(offset, normal) / facing;
    return u >= -rim && v >= -rim && u + v <= 1 + rim && distance >= 0 ? distance : never;
}

/// By the triangles that are drawn, since what does not block has no collision mesh.
double distanceTo(const Look& look, const Ray& ray) {
    double nearest = never;
    for (const MeshInstance& instance : *look.instances) {
        const Transform transform = look.transform * instance.transform;
        const Mesh& mesh = look.model->meshes[instance.mesh];
        if (transform.determinant() == 0) {
            continue;
        }
        const Ray local = inFrameOf(transform, ray);
        if (distanceTo(mesh.bounds, local) >= nearest) {
            continue;
        }
        for (const Primitive& primitive : mesh.primitives) {
            const auto corner = [&](std::size_t index) {
                const auto [x, y, z] = primitive.vertices[primitive.indices[index]].position;
                return Vec3{x, y, z};
            };
            for (std::size_t i = 0; i + 2 < primitive.indices.size(); i += 3) {
                nearest = std::min(nearest, distanceTo(std::array{corner(i), corner(i + 1), corner(i + 2)}, local));
            }
        }
    }
    return nearest;
}

template <class Filter>
double distanceToScenery(const VisiblePart& scope, const Item& item, const Ray& ray, Filter counts) {
    double nearest = never;
    for (const Scenery* piece : item.pieces) {
        if (counts(piece->traits) && scope.shows(piece->traits.place) && distanceTo(piece->bounds, ray) < nearest) {
            nearest = std::min(nearest, distanceTo(piece->look, ray));
        }
    }
    return nearest;
}

double distanceToAny(const VisiblePart& scope, const Ray& ray, bool SceneryTraits::* trait) {
    double nearest = never;
    for (const Item& item : scope.mapVersion.items) {
        const auto counts = [&](const SceneryTraits& traits) { return traits.*trait; };
        nearest = std::min(nearest, distanceToScenery(scope, item, ray, counts));
    }
    return nearest;
}

} // namespace

bool VisiblePart::shows(Place owner) const {
    return owner == place || owner == Place::Everywhere ||
           (place == Place::Outside && !mapVersion.map->inside(owner).hidden);
}

bool VisiblePart::shows(const Item& item) const {
    if ((absent != nullptr && absent->contains(item.thing)) || (!showsUnseen && item.isZone())) {
        return false;
    }
    if (item.entity == nullptr) {
        return std::ranges::any_of(item.pieces, [&](const Scenery* piece) { return shows(piece->traits.place); });
    }
    const Junction* door = item.entity->as<Junction>();
    return door != nullptr ? door->to == place || door->from == place : shows(item.place);
}

std::vector<Hit> thingsAlong(const VisiblePart& scope, const Ray& ray) {
    std::vector<Hit> hits;
    for (const Item& item : scope.mapVersion.items) {
        if (!scope.shows(item)) {
            continue;
        }
        const auto counts = [&](const SceneryTraits& traits) { return traits.visible || item.isUnseen(); };
        const double distance = item.entity != nullptr ? distanceTo(item.box, inFrameOf(item.pose(), ray))
                                                       : distanceToScenery(scope, item, ray, counts);
        if (distance > 0 && distance < never) {
            hits.push_back({&item, distance});
        }
    }
    std::ranges::stable_sort(hits, {}, &Hit::distance);

    // A zone must not keep the pointer from what shows through it: characters and props come first, and of the zones
    // and the scenery behind them, the smallest.
    const auto isScenery = [](const Hit& hit) { return hit.item->entity == nullptr && !hit.item->isZone(); };
    const auto behind = std::ranges::find_if(hits, isScenery);
    std::ranges::stable_sort(hits.begin(), behind == hits.end() ? behind : behind + 1, {}, [&](const Hit& hit) {
        return hit.item->isZone() || isScenery(hit) ? length(flat(hit.item->box.size())) : 0;
    });
    return hits;
}

std::optional<Vec3> surfaceAlong(const VisiblePart& scope, const Ray& ray) {
    const double distance = distanceToAny(scope, ray, &SceneryTraits::visible);
    return distance < never ? std::optional(ray.at(distance)) : std::nullopt;
}

std::optional<double> groundNear(const VisiblePart& scope, Vec3 point) {
    const double distance = distanceToAny(scope, {point + up * stepUp, -up}, &SceneryTraits::solid);
    return distance <= stepUp + stepDown ? std::optional(point.y + stepUp - distance) : std::nullopt;
}

Things thingsWithin(const VisiblePart& scope, const Lens& lens, Vec2 corner, Vec2 opposite) {
    const auto isWithin = [&](Vec3 point) {
        const std::optional<Vec2> pixel = pixelOf(lens, point);
        return pixel && (pixel->x - corner.x) * (pixel->x - opposite.x) <= 0 &&
               (pixel->y - corner.y) * (pixel->y - opposite.y) <= 0;
    };
    Things things;
    for (const Item& item : scope.mapVersion.items) {
        bool isWhole = scope.shows(item) && !item.box.empty();
        for (unsigned bits = 0; bits < 8 && isWhole; ++bits) {
            const auto pick = [&](unsigned bit) { return (bits & bit) != 0 ? item.box.max : item.box.min; };
            isWhole = isWithin(item.pose().point({pick(1).x, pick(2).y, pick(4).z}));
        }
        if (isWhole) {
            things.push_back(item.thing);
        }
    }
    return things;
}

std::optional<Vec3> onLevel(const Ray& ray, double height) {
    constexpr double flattest = 0.01;
    const double distance = (height - ray.origin.y) / ray.direction.y;
    if (std::abs(ray.direction.y) < flattest || distance <= 0) {
        return std::nullopt;
    }
    return flat(ray.at(distance)) + up * height;
}

std::optional<double> alongLine(const Ray& ray, Vec3 origin, Vec3 direction) {
    const double alike = dot(ray.direction, direction);
    const Vec3 offset = ray.origin - origin;
    if (1 - alike * alike < 1e-4) {
        return std::nullopt;
    }
    return (dot(offset, direction) - alike * dot(offset, ray.direction)) / (1 - alike * alike);
}

} // namespace diorama::editor
