#include "render/scene/scenery_view.h"

#include "content/pose.h"
#include "world/presence.h"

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
        return !piece.collider || Vicinity(OneCollider(*piece.collider), world.gathered).castRay(eye, point - eye);
    });
}

/// In the model's space. A leaf with only one of its two animations plays that backwards for the other.
Transform swingOf(const World& world, const Scenery& piece, Moment moment) {
    const DoorLeaf& leaf = *piece.leaf;
    if (!isInside(leaf.inside)) {
        return {};
    }
    const DoorSwing& swing = world.doorSwings[static_cast<std::size_t>(leaf.inside)];
    const Animation* wanted = swing.isOpen ? leaf.open : leaf.close;
    const Animation* played = wanted != nullptr ? wanted : swing.isOpen ? leaf.close : leaf.open;
    const double seconds =
        swing.since ? std::max(moment.tick - static_cast<double>(*swing.since), 0.0) * tickSeconds : Bounds::endless;
    if (played == nullptr || (!swing.isOpen && seconds >= played->seconds)) {
        return {};
    }
    const double elapsed = std::min(seconds, played->seconds);
    return pose(*piece.look.model, *played, played == wanted ? elapsed : played->seconds - elapsed)[leaf.node];
}

} // namespace

SceneryView::SceneryView(const MapDefinition& map) {
    auto backdrop = std::make_shared<Backdrop>(map.atmosphere);
    // By place, way of fading and, for a piece that can change by itself, its number.
    std::map<std::tuple<Place, SceneryFade, std::size_t>, std::size_t> known;
    for (std::size_t i = 0; i < map.scenery.size(); ++i) {
        const Scenery& piece = map.scenery[i];
        const SceneryTraits& traits = piece.traits;
        if (!traits.visible) {
            continue;
        }
        if (piece.leaf) {
            leaves_.push_back({i});
            continue;
        }
        const SceneryFade fade = isInside(traits.place) ? SceneryFade::Dim : traits.fade;
        const std::size_t alone = traits.seeThrough || traits.when ? i + 1 : 0;
        const auto [group, isNew] = known.try_emplace({traits.place, fade, alone}, groups_.size());
        if (isNew) {
            groups_.push_back({i});
        }
        backdrop->scenery.push_back(piece.look);
        backdrop->groups.push_back(static_cast<std::uint32_t>(group->second));
    }
    backdrop_ = std::move(backdrop);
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
            const Transform& placed = piece.look.transform;
            frame.models.push_back({&piece.look,
                                    placed * swingOf(world, piece, moment) * placed.inverse(),
                                    display.brightness,
                                    {1, 1, 1, static_cast<float>(leaf.opacity)}});
        }
    }
}

} // namespace diorama
