#include "render/scene/scenery_view.h"

#include "base/shared_while_alive.h"
#include "content/pose.h"
#include "render/clip_time.h"
#include "render/scene/lamps.h"
#include "render/scene/likeness.h"
#include "world/presence.h"
#include "world/types/entity_rules.h"

namespace diorama {
namespace {

constexpr double seeThroughOpacity = 0.3;
constexpr double opacityPerTick = 0.06;

class OneCollider final : public Surroundings {
public:
    explicit OneCollider(const Collider& collider) : collider_(collider) {}

    void gather(Gathered& into) const override { into.add(collider_, {}); }

private:
    const Collider& collider_;
};

bool crosses(Vec3 from, Vec3 to, const Bounds& box) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double way = to.*axis == from.*axis ? 1e-12 : to.*axis - from.*axis;
        const double first = (box.min.*axis - from.*axis) / way;
        const double second = (box.max.*axis - from.*axis) / way;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
    }
    return enter <= leave;
}

/// By its triangles where they are sorted for collision, and otherwise by its bounds.
bool hidesLeader(const World& world, const Scenery& piece) {
    const Capsule& leader = world.leader().body.capsule;
    const Vec3 eye = world.camera.eye;
    return std::ranges::any_of(std::array{leader.bottom(), leader.top()}, [&](Vec3 point) {
        if (!crosses(eye, point, piece.bounds)) {
            return false;
        }
        return !piece.collider ||
               NearbyObstacles(OneCollider(*piece.collider), world.gathered).castRay(eye, point - eye);
    });
}

/// A leaf with only one of its two animations plays that backwards for the other.
Pose swungFor(const Scenery& piece, bool isOpening, double seconds) {
    const DoorLeaf& leaf = *piece.leaf;
    const Animation* wanted = isOpening ? leaf.open : leaf.close;
    const Animation& played = *(wanted != nullptr ? wanted : isOpening ? leaf.close : leaf.open);
    const double elapsed = std::min(seconds, played.seconds);
    return pose(*piece.look.model, played, wanted != nullptr ? elapsed : played.seconds - elapsed);
}

Pose swingOf(const World& world, const Scenery& piece, const Pose& shut, Moment moment) {
    const DoorLeaf& leaf = *piece.leaf;
    if (!isInside(leaf.inside)) {
        return shut;
    }
    const DoorSwing& swing = world.doorSwings[static_cast<std::size_t>(leaf.inside)];
    const double seconds =
        swing.since ? std::max(moment.tick - static_cast<double>(*swing.since), 0.0) * tickSeconds : Bounds::endless;
    const bool isShut = !swing.isOpen && seconds >= (leaf.close != nullptr ? leaf.close : leaf.open)->seconds;
    return isShut ? shut : swungFor(piece, swing.isOpen, seconds);
}

/// Leaves in `look` what its animation does not move, and returns the rest.
Look takeMoving(Look& look) {
    const std::vector<bool> moved = movedNodes(*look.model, *look.animation);
    auto still = std::make_shared<std::vector<MeshInstance>>();
    auto moving = std::make_shared<std::vector<MeshInstance>>();
    for (const MeshInstance& instance : *look.instances) {
        (moved[instance.node] ? moving : still)->push_back(instance);
    }
    Look taken = look;
    taken.instances = std::move(moving);
    look.instances = std::move(still);
    return taken;
}

Bounds playAreaOf(const MapDefinition& map) {
    Bounds area;
    for (const EntityDefinition& entity : std::span(map.entities).subspan(1)) {
        // Some things may be anywhere, such as in the sky.
        const Entrance* entrance = entity.as<Entrance>();
        const bool mayBeAnywhere = entrance != nullptr
                                       ? entrance->jumpTo.has_value()
                                       : rulesOf(entity).isPoint || rulesOf(entity).harms || entity.as<Emitter>();
        if (!mayBeAnywhere) {
            area = area.with(entity.position);
        }
    }
    return area.grown({22, 3, 22}).swept(up * 6);
}

/// Pieces with the same one come and go together: their `when` was written in one place, or they have none.
std::string conditionKey(const SceneryTraits& traits) {
    return traits.when ? toString({.where = traits.when->where()}) : "";
}

} // namespace

SceneryView::SceneryView(const MapDefinition& map) {
    auto backdrop = std::make_shared<Backdrop>(map.atmosphere);
    backdrop->playArea = playAreaOf(map);
    // By place, way of fading, condition and, for a piece that can change by itself, its number.
    std::map<std::tuple<Place, SceneryFade, std::string, std::size_t>, std::size_t> known;
    for (std::size_t i = 0; i < map.scenery.size(); ++i) {
        const Scenery& piece = map.scenery[i];
        const SceneryTraits& traits = piece.traits;
        if (!traits.visible) {
            continue;
        }
        if (!piece.look.lamps.empty()) {
            lit_.push_back(i);
        }
        if (piece.leaf) {
            leaves_.push_back({.piece = i, .shut = swungFor(piece, false, Bounds::endless)});
            continue;
        }
        const SceneryFade fade = isInside(traits.place) ? SceneryFade::Dim : traits.fade;
        const std::size_t alone = traits.seeThrough ? i + 1 : 0;
        const auto [group, isNew] =
            known.try_emplace({traits.place, fade, conditionKey(traits), alone}, groups_.size());
        if (isNew) {
            groups_.push_back({i});
            backdrop->rooms.push_back(roomOf(traits.place));
        }
        backdrop->scenery.push_back(piece.look);
        backdrop->groups.push_back(static_cast<std::uint32_t>(group->second));
        if (piece.look.animation != nullptr) {
            backdrop->moving.push_back(takeMoving(backdrop->scenery.back()));
            groupsOfMoving_.push_back(group->second);
        }
    }
    // The renderer has then nothing to prepare after an edit that leaves the scenery as it was.
    static SharedWhileAlive<std::string, const Backdrop> backdrops;
    backdrop_ = backdrops.get(
        map.id, [&](const Backdrop& other) { return canStandFor(other, *backdrop); }, [&] { return backdrop; });
}

void SceneryView::observe(const World& world, bool atOnce) {
    for (std::vector<Member>* members : {&groups_, &leaves_}) {
        for (Member& member : *members) {
            const Scenery& piece = world.map->scenery[member.piece];
            if (piece.traits.seeThrough) {
                const bool isOfThisInside = isInside(world.place) && piece.traits.place == world.place;
                const double wanted = !isOfThisInside && hidesLeader(world, piece) ? seeThroughOpacity : 1;
                member.opacity = approach(member.opacity, wanted, atOnce ? 1 : opacityPerTick);
            }
        }
    }
}

void SceneryView::draw(const World& world, Moment moment, Frame& frame) const {
    frame.backdrop = backdrop_;
    frame.groups.reserve(groups_.size());
    for (const Member& group : groups_) {
        const SceneryDisplay display = displayOf(world, group.piece);
        frame.groups.push_back({display.isDrawn, display.brightness, group.opacity});
    }
    for (const Member& leaf : leaves_) {
        const Scenery& piece = world.map->scenery[leaf.piece];
        if (const SceneryDisplay display = displayOf(world, leaf.piece); display.isDrawn) {
            frame.models.push_back({.look = &piece.look,
                                    .brightness = display.brightness,
                                    .tint = {1, 1, 1, static_cast<float>(leaf.opacity)},
                                    .room = roomOf(piece.traits.place),
                                    .pose = swingOf(world, piece, leaf.shut, moment)});
        }
    }
    for (std::size_t i = 0; i < groupsOfMoving_.size(); ++i) {
        const Look& look = backdrop_->moving[i];
        if (const GroupState state = frame.groups[groupsOfMoving_[i]]; state.visible) {
            frame.models.push_back({.look = &look,
                                    .brightness = state.brightness,
                                    .tint = {1, 1, 1, static_cast<float>(state.opacity)},
                                    .room = backdrop_->rooms[groupsOfMoving_[i]],
                                    .pose = loopedPose(*look.model, *look.animation, frame.seconds)});
        }
    }
    for (const std::size_t index : lit_) {
        const Scenery& piece = world.map->scenery[index];
        if (!displayOf(world, index).isDrawn) {
            continue;
        }
        const Look& look = piece.look;
        const Pose now = look.animation != nullptr ? loopedPose(*look.model, *look.animation, frame.seconds) : Pose();
        for (const Lamp& lamp : look.lamps) {
            drawLamp(posed(lamp, now), look.transform, roomOf(piece.traits.place), frame);
        }
    }
}

} // namespace diorama
