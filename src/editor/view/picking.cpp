#include "editor/view/picking.h"

#include "base/angles.h"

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

/// Where a ray first meets some scenery.
struct Meeting {
    double distance = never;
    /// Has any length, and may face either way.
    Vec3 normal;
    const Scenery* piece = nullptr;
    const Item* item = nullptr;
};

/// By the triangles that are drawn, since what does not block has no collision mesh.
void meetPiece(const Item& item, const Scenery& piece, const Ray& ray, Meeting& nearest) {
    const Look& look = piece.look;
    for (const MeshInstance& instance : *look.instances) {
        const Transform transform = look.transform * instance.transform;
        const Mesh& mesh = look.model->meshes[instance.mesh];
        if (transform.determinant() == 0) {
            continue;
        }
        const Ray local = inFrameOf(transform, ray);
        if (distanceTo(mesh.bounds, local) >= nearest.distance) {
            continue;
        }
        for (const Primitive& primitive : mesh.primitives) {
            const auto corner = [&](std::size_t index) {
                const auto [x, y, z] = primitive.vertices[primitive.indices[index]].position;
                return Vec3{x, y, z};
            };
            for (std::size_t i = 0; i + 2 < primitive.indices.size(); i += 3) {
                const std::array corners{corner(i), corner(i + 1), corner(i + 2)};
                if (const double distance = distanceTo(corners, local); distance < nearest.distance) {
                    const Vec3 normal = cross(transform.direction(corners[1] - corners[0]),
                                              transform.direction(corners[2] - corners[0]));
                    nearest = {distance, normal, &piece, &item};
                }
            }
        }
    }
}

/// Only pieces that have the trait count, unless it is null.
void meetItem(const VisiblePart& scope, const Item& item, const Ray& ray, bool SceneryTraits::* trait,
              Meeting& nearest) {
    for (const Scenery* piece : item.pieces) {
        if ((trait == nullptr || piece->traits.*trait) && scope.shows(piece->traits.place) &&
            distanceTo(piece->bounds, ray) < nearest.distance) {
            meetPiece(item, *piece, ray, nearest);
        }
    }
}

Meeting meetAny(const VisiblePart& scope, const Ray& ray, bool SceneryTraits::* trait) {
    Meeting nearest;
    for (const Item& item : scope.mapVersion.items) {
        if (scope.absent == nullptr || !scope.absent->contains(item.thing)) {
            meetItem(scope, item, ray, trait, nearest);
        }
    }
    return nearest;
}

double distanceToItem(const VisiblePart& scope, const Item& item, const Ray& ray) {
    if (item.entity != nullptr) {
        return distanceTo(item.box, inFrameOf(item.pose(), ray));
    }
    Meeting nearest;
    meetItem(scope, item, ray, item.isUnseen() ? nullptr : &SceneryTraits::visible, nearest);
    for (const Item& part : item.parts) {
        if (scope.shows(part) && (!part.isZone() || item.isZone())) {
            nearest.distance = std::min(nearest.distance, distanceToItem(scope, part, ray));
        }
    }
    return nearest.distance;
}

/// Gives how far along the ray it comes within a few pixels of one of the box's twelve edges.
double distanceToEdges(const Item& item, const Ray& ray) {
    constexpr double slackPerMetre = 0.005;
    const Ray local = inFrameOf(item.pose(), ray);
    const Bounds& box = item.box;
    double nearest = never;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        Vec3 direction;
        direction.*axis = 1;
        for (const Vec3 corner : {box.min, Vec3{box.max.x, box.max.y, box.min.z}, Vec3{box.max.x, box.min.y, box.max.z},
                                  Vec3{box.min.x, box.max.y, box.max.z}}) {
            Vec3 closest = corner + direction * alongLine(local, corner, direction).value_or(0);
            closest.*axis = std::clamp(closest.*axis, box.min.*axis, box.max.*axis);
            const double distance = dot(closest - local.origin, local.direction);
            if (length(closest - local.at(distance)) < slackPerMetre * distance) {
                nearest = std::min(nearest, distance);
            }
        }
    }
    return nearest;
}

/// A click takes the lowest: an entity, a zone by its edge, scenery, a zone by its inside, then what the wall hides.
std::pair<int, double> rankOf(const Hit& hit, double wall, bool isOnEdge) {
    const Item& item = *hit.item;
    const bool isHidden = hit.distance > wall;
    if (item.isZone()) {
        return {isOnEdge ? 1 : isHidden ? 5 : 3, length(item.box.size())};
    }
    return {isHidden ? 4 : item.entity != nullptr ? 0 : 2, hit.distance};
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
        return std::ranges::any_of(item.pieces, [&](const Scenery* piece) { return shows(piece->traits.place); }) ||
               std::ranges::any_of(item.parts, [&](const Item& part) { return shows(part); });
    }
    const Junction* door = item.entity->as<Junction>();
    return door != nullptr ? door->to == place || door->from == place : shows(item.place);
}

std::vector<Hit> thingsAlong(const VisiblePart& scope, const Ray& ray) {
    std::vector<Hit> hits;
    std::set<const Item*> touchedZones;
    double wall = never;
    for (const Item& item : scope.mapVersion.items) {
        if (item.box.empty() || !scope.shows(item)) {
            continue;
        }
        double distance = distanceToItem(scope, item, ray);
        if (const double toEdge = item.isZone() ? distanceToEdges(item, ray) : never; toEdge < never) {
            touchedZones.insert(&item);
            distance = toEdge;
        }
        if (distance > 0 && distance < never) {
            hits.push_back({&item, distance});
            wall = item.entity == nullptr && !item.isZone() ? std::min(wall, distance) : wall;
        }
    }
    std::ranges::stable_sort(hits, {},
                             [&](const Hit& hit) { return rankOf(hit, wall, touchedZones.contains(hit.item)); });
    return hits;
}

std::optional<Surface> surfaceMet(const VisiblePart& scope, const Ray& ray) {
    const Meeting met = meetAny(scope, ray, &SceneryTraits::visible);
    if (met.piece == nullptr) {
        return std::nullopt;
    }
    Vec3 normal = normalized(dot(met.normal, ray.direction) > 0 ? -met.normal : met.normal, up);
    if (std::abs(normal.y) < 0.5) {
        const Vec3 across = normalized(flat(met.piece->look.transform.x), normal);
        const double heading = headingOf(across);
        normal = directionOf(heading + 90 * std::round(turnBetween(heading, headingOf(normal)) / 90));
    }
    return Surface{ray.at(met.distance), normal, met.item};
}

std::optional<Vec3> surfaceAlong(const VisiblePart& scope, const Ray& ray) {
    return surfaceMet(scope, ray).transform([](const Surface& surface) { return surface.point; });
}

std::optional<double> groundNear(const VisiblePart& scope, Vec3 point) {
    const double distance = meetAny(scope, {point + up * stepUp, -up}, &SceneryTraits::solid).distance;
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
