#include "dev/overlays.h"

#include "physics/gait.h"
#include "tool_ui/gui.h"
#include "world/party/trail.h"
#include "world/presence.h"
#include "world/routes/steering.h"
#include "world/solids.h"
#include "world/types/entity_rules.h"

#include <map>

namespace diorama {
namespace {

/// Metres from the leader. Nothing hides a line, so any more would be a tangle.
constexpr double collisionRange = 9;
constexpr double labelRange = 25;
constexpr std::size_t mostTriangles = 6000;

constexpr Color groundColor = Color::hex(0x5cf07a);
constexpr Color wallColor = Color::hex(0xff7a45);
constexpr Color unseenColor = Color::hex(0xf564ff);
constexpr Color bodyColor = Color::hex(0x5fd8ff);

double distanceToLeader(const World& world, Vec3 point) {
    return length(point - world.leader().position());
}

Vec3 above(const Entity& entity) {
    return entity.position() + up * std::min(entity.isFigure() ? entity.body.capsule.height : entity.box().size.y, 3.0);
}

void drawBox(Sketch& sketch, const StandingBox& box, Pen pen) {
    const Vec3 half = flat(box.size) / 2;
    sketch.box({-half, half + up * box.size.y}, pen, Transform::placing(box.base, box.heading));
}

/// The part within range, fading out towards its end.
void drawEdge(Sketch& sketch, Vec3 from, Vec3 to, Vec3 centre, Color color) {
    const Vec3 along = normalized(to - from);
    const double middle = dot(centre - from, along);
    const double aside = lengthSquared(from + along * middle - centre);
    const double half = std::sqrt(std::max(collisionRange * collisionRange - aside, 0.0));
    const double first = std::max(middle - half, 0.0);
    const double last = std::min(middle + half, length(to - from));
    const int pieces = static_cast<int>(std::ceil((last - first) / 2));
    for (int piece = 0; piece < pieces; ++piece) {
        const auto at = [&](double share) { return from + along * mix(first, last, (piece + share) / pieces); };
        const double nearness = 1 - length(at(0.5) - centre) / collisionRange;
        sketch.line(at(0), at(1), {faded(color, std::clamp(2.5 * nearness, 0.0, 1.0)), 1.5F});
    }
}

struct Edge {
    Vec3 normal;
    Color color;
    /// It only cuts a flat face into triangles.
    bool isDiagonal = false;
};
using Edges = std::map<std::array<double, 6>, Edge>;

void addEdges(Edges& edges, const Obstacle& triangle, Color color) {
    for (std::size_t i = 0; i < 3; ++i) {
        const auto [a, b] = std::minmax(triangle.corners[i], triangle.corners[(i + 1) % 3],
                                        [](const Vec3& p, const Vec3& q) { return p.fields() < q.fields(); });
        const auto [entry, isNew] = edges.try_emplace({a.x, a.y, a.z, b.x, b.y, b.z}, Edge{triangle.normal, color});
        if (Edge& edge = entry->second; !isNew) {
            edge.isDiagonal = std::abs(dot(edge.normal, triangle.normal)) > 0.9999;
            edge.color = color == groundColor ? color : edge.color;
        }
    }
}

void drawCollision(Sketch& sketch, const World& world) {
    const Vec3 centre = world.leader().position();
    Gathered near{.region = Bounds().with(centre).grown(collisionRange)};
    Solids(world).gather(near);
    if (near.obstacles.size() > mostTriangles) {
        std::ranges::nth_element(near.obstacles, near.obstacles.begin() + mostTriangles, {}, [&](const Obstacle& it) {
            return lengthSquared(highest(it.bounds.min, lowest(centre, it.bounds.max)) - centre);
        });
        near.obstacles.resize(mostTriangles);
    }
    const Gait gait(world.game->movement.stepHeight, world.game->movement.maxSlope);
    Edges edges;
    for (const Obstacle& triangle : near.obstacles) {
        const Owner owner = triangle.owner;
        const bool isSeen = owner.movable ? world.entities[owner.index].definition->visible
                                          : world.map->scenery[owner.index].traits.visible;
        const Color seenColor = gait.isWalkable(triangle.normal) ? groundColor : wallColor;
        addEdges(edges, triangle, isSeen ? seenColor : unseenColor);
    }
    for (const auto& [ends, edge] : edges) {
        // An invisible wall has nothing else to show where its face is.
        if (!edge.isDiagonal || edge.color == unseenColor) {
            drawEdge(sketch, {ends[0], ends[1], ends[2]}, {ends[3], ends[4], ends[5]}, centre, edge.color);
        }
    }
    for (const Entity& entity : world.entities) {
        const bool blocks = entity.isFigure() && isSolid(world, entity, world.place);
        if (&entity == &world.leader() || (blocks && distanceToLeader(world, entity.position()) < labelRange)) {
            sketch.capsule(entity.position(), entity.body.capsule.radius, entity.body.capsule.height, {bodyColor});
        }
    }
}

/// What follows the label of an entity that leads somewhere or starts something.
std::string purposeOf(const EntityDefinition& entity, const MapDefinition& map) {
    if (const WayOut* wayOut = entity.as<WayOut>()) {
        return " → " + wayOut->map.name;
    }
    if (const Junction* junction = entity.as<Junction>()) {
        return " → " + map.idOf(junction->to);
    }
    return entity.event ? " → " + entity.event.name : "";
}

void drawZones(Sketch& sketch, const World& world) {
    for (const Entity& entity : std::span(world.entities).first(world.firstFollower())) {
        const EntityDefinition& definition = *entity.definition;
        const double distance = distanceToLeader(world, entity.position());
        const bool isLive = isRunning(world, entity);
        if (const EntityRules& rules = rulesOf(definition); rules.zone || rules.harms || rules.isTarget) {
            const Color color = faded(rules.outline, isLive ? 1 : 0.3);
            drawBox(sketch, entity.box(), {color, 2});
            if (isLive && distance < labelRange + length(definition.size) / 2) {
                sketch.label(above(entity), definition.type + ' ' + definition.id + purposeOf(definition, *world.map),
                             color);
            }
        } else if (isLive && distance < labelRange && definition.as<Entrance>() != nullptr) {
            sketch.circle(entity.position(), 0.4, {tones::text, 2});
            sketch.arrow(entity.position(), entity.position() + directionOf(entity.heading), {tones::text, 2});
            sketch.label(entity.position() + up * 0.3, "spawn " + definition.id, tones::text);
        } else if (isLive && distance < labelRange && !definition.interact.kind.empty()) {
            const double radius = entity.isFigure() ? definition.radius : length(flat(definition.size)) / 2;
            sketch.circle(entity.position(), radius + definition.reach, {tones::accent});
            sketch.label(above(entity), definition.id + ": " + definition.interact.kind, tones::accent);
        }
    }
}

/// In red if no way was found.
void drawItinerary(Sketch& sketch, const World& world, const Entity& walker) {
    const Itinerary::Answer answer = walker.itinerary.answer;
    const std::vector<Vec3> points = pointsOfRoute(world, walker);
    const Color color = answer == Itinerary::Answer::Lacking ? tones::error : tones::good;
    sketch.path(points, {faded(color, answer == Itinerary::Answer::Awaited ? 0.4 : 1), 2});
    sketch.circle(points.back(), 0.2, {color, 2});
}

void drawRoutes(Sketch& sketch, const World& world) {
    for (const Entity& entity : world.entities) {
        if (entity.itinerary.answer != Itinerary::Answer::Unasked && (entity.walk || entity.motion != Vec3{}) &&
            distanceToLeader(world, entity.position()) < 2 * labelRange) {
            drawItinerary(sketch, world, entity);
        }
    }
    for (const EntityIndex index : world.roster->of<Actor>()) {
        const Entity& entity = world.entities[index];
        const Actor& actor = *entity.definition->as<Actor>();
        if (!isRunning(world, entity) || distanceToLeader(world, entity.position()) > 2 * labelRange) {
            continue;
        }
        if (actor.reactsToLeader()) {
            sketch.circle(entity.position(), actor.notice, {tones::error, 2});
        }
        for (std::size_t i = 0; i < actor.path.size(); ++i) {
            sketch.arrow(actor.path[i].at, actor.path[(i + 1) % actor.path.size()].at, {tones::warning});
        }
    }
}

void drawTrails(Sketch& sketch, const World& world) {
    std::vector<Vec3> points;
    points.reserve(world.chain.trail.size());
    for (const Crumb& crumb : world.chain.trail) {
        points.push_back(positionOf(world, crumb));
    }
    sketch.path(points, {tones::text});
    for (std::size_t i = 0; i < points.size(); ++i) {
        sketch.dot(points[i], 3, world.chain.trail[i].ground ? groundColor : bodyColor);
    }
    for (const Follower& follower : world.chain.followers) {
        sketch.circle(positionAt(world, follower.cursor), 0.3, {follower.isAstray ? tones::error : tones::accent, 2});
    }
    sketch.circle(world.respawnPoint.position, 0.6, {tones::good, 2});
    sketch.label(world.respawnPoint.position, "respawn point", tones::good);
}

void drawLocks(Sketch& sketch, const World& world) {
    for (const Entity& entity : std::span(world.entities).first(world.firstFollower())) {
        if (entity.isLocked && isRunning(world, entity)) {
            drawBox(sketch, entity.box(), {tones::error, 3});
            sketch.label(entity.position() + up, entity.definition->id + " is locked", tones::error);
        }
    }
}

} // namespace

void drawOverlays(Sketch& sketch, const World& world, const Overlays& overlays) {
    for (const auto& [isOn, draw] : {std::pair(overlays.collision, &drawCollision),
                                     std::pair(overlays.vision, &drawRoutes), std::pair(overlays.trails, &drawTrails),
                                     std::pair(overlays.triggers, &drawZones), std::pair(overlays.locks, &drawLocks)}) {
        if (isOn) {
            draw(sketch, world);
        }
    }
}

} // namespace diorama
