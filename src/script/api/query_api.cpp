#include "script/api/api.h"
#include "world/party/members.h"
#include "world/presence.h"
#include "world/rays.h"
#include "world/shaping.h"

#include <algorithm>
#include <limits>

namespace diorama {
namespace {

using lua::Call;

/// The entity that a point is given as, if it is given as one.
std::optional<EntityIndex> entityIn(Scripts& scripts, Call& call, const lua::Ref& where) {
    const std::string id = where.type() == "string" ? toText(*where.toValue()) : "";
    const bool isEntity =
        scripts.handles.isHandle(where) || findEntity(scripts.world, id) || findMember(scripts.world, id);
    return isEntity ? scripts.handles.indexOf(scripts.handles.name(call, where)) : std::nullopt;
}

std::vector<EntityIndex> ignoredByRay(Scripts& scripts, Call& call) {
    std::vector<EntityIndex> ignored;
    const auto add = [&ignored](std::optional<EntityIndex> index) {
        if (index) {
            ignored.push_back(*index);
        }
    };
    add(entityIn(scripts, call, call.ref(1)));
    const lua::Ref given = Options(call, 3, {"ignore"}).get("ignore");
    if (given.isTable() && !scripts.handles.isHandle(given)) {
        for (std::int64_t at = 1; at <= given.length(); ++at) {
            add(scripts.handles.indexOf(scripts.handles.name(call, given.get(at))));
        }
    } else if (!given.isNil()) {
        add(scripts.handles.indexOf(scripts.handles.name(call, given)));
    }
    return ignored;
}

void raycast(Scripts& scripts, Call& call) {
    constexpr int mostRays = 10'000;
    constexpr std::int64_t cost = 1000;
    if (scripts.state.raysCast == mostRays) {
        call.fail("the scripts are over the limit of 10,000 rays in one tick");
    }
    ++scripts.state.raysCast;
    call.charge(cost);
    Handles& handles = scripts.handles;
    const Vec3 from = handles.point(call, call.ref(1));
    const Vec3 to = handles.point(call, call.ref(2));
    const std::optional<RayResult> hit = castRay(scripts.world, from, to, ignoredByRay(scripts, call));
    if (!hit) {
        call.give({});
        return;
    }
    const lua::Ref result = scripts.machine.make(Dictionary{{"distance", hit->distance}});
    result.set("point", handles.pointOf(hit->point));
    // Adding zero turns -0 into 0.
    result.set("normal", handles.pointOf(hit->normal + Vec3{}));
    result.set("entity", hit->entity ? handles.handleOf(*hit->entity) : lua::Ref());
    call.give(result);
}

/// Gives the present entities that `rankOf` ranks, lowest first. Ties are in the order of the map's file, then of
/// spawning, then of the chain.
void giveRanked(Scripts& scripts, Call& call, auto rankOf) {
    const World& world = scripts.world;
    std::vector<std::tuple<double, bool, std::int64_t, EntityIndex>> found;
    for (EntityIndex index = 0; index < world.entities.size(); ++index) {
        if (const std::optional<double> rank = world.entities[index].isPresent() ? rankOf(index) : std::nullopt) {
            found.emplace_back(*rank, index >= world.firstFollower(), world.entities[index].serial, index);
        }
    }
    constexpr std::int64_t costOfHandle = 40;
    call.charge(std::ssize(world.entities) + costOfHandle * std::ssize(found));
    std::ranges::sort(found);
    const lua::Ref list = scripts.machine.newTable();
    for (std::size_t i = 0; i < found.size(); ++i) {
        list.set(static_cast<std::int64_t>(i) + 1, scripts.handles.handleOf(std::get<3>(found[i])));
    }
    call.give(list);
}

void giveNearby(Scripts& scripts, Call& call) {
    const World& world = scripts.world;
    const Vec3 centre = scripts.handles.point(call, call.ref(1));
    const std::optional<EntityIndex> self = entityIn(scripts, call, call.ref(1));
    const double reach = call.numberIn(2, 0, std::numeric_limits<double>::max());
    // The mover keeps feet a hair above the ground, which must not put a thing at exactly that distance out of reach.
    constexpr double tolerance = 1e-3;
    giveRanked(scripts, call, [&](EntityIndex index) {
        const Entity& entity = world.entities[index];
        const double distance = length(entity.position() - centre);
        const bool isNear =
            distance <= reach + tolerance && index != self && (isShown(world, entity) || isRunning(world, entity));
        return isNear ? std::optional(distance) : std::nullopt;
    });
}

} // namespace

void bindQueries(Scripts& scripts) {
    scripts.define("map.raycast", [&scripts](Call& call) { raycast(scripts, call); });
    scripts.define("map.nearby", [&scripts](Call& call) { giveNearby(scripts, call); });
    scripts.define("map.entities", [&scripts](Call& call) {
        giveRanked(scripts, call, [](EntityIndex) { return std::optional(0.0); });
    });
}

} // namespace diorama
