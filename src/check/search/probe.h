#pragma once

#include "check/search/maneuver.h"
#include "check/search/search_space.h"

namespace diorama {

/// How a maneuver went.
struct Outcome {
    enum class End {
        Standing,
        /// By touching `entity`.
        Passage,
        Travel,
        Thrown,
        Harmed,
        /// It fell past everything.
        Void,
        /// It did not come to an end.
        Lost,
    };

    End end = End::Lost;
    Vec3 feet;
    Owner ground;
    EntityIndex entity = 0;
    int ticks = 0;
    bool hasLeftGround = false;
    /// It has started an event, or would have nudged a block.
    bool hasMeddled = false;
    /// Lists the search space's stops that it has entered, in order.
    std::vector<EntityIndex> entered;
};

/// A leader alone on its own copy of a search space, moved by the game's own step for the leader. One for each thread.
class Probe {
public:
    explicit Probe(const SearchSpace& space) : space_(space), world_(space.world) {}

    /// Puts a lead at rest at `feet`, for the calls that follow. Returns whether it can stand there.
    bool stand(Vec3 feet, Place place, std::size_t lead);

    /// From where it was stood. If `trail` is given, it gets the body after each tick.
    [[nodiscard]] Outcome perform(const Maneuver& maneuver, std::vector<Body>* trail = nullptr);
    /// Lets a body fall, with nothing pressed.
    [[nodiscard]] Outcome drop(const Body& body, Place place);
    /// Whether level ground with nothing on it leads there, so that the walk need not be tried.
    [[nodiscard]] bool isPlainWalk(Vec3 from, Vec3 to);
    /// The same for a short walk over ground that may slope and roll a little. Returns where it ends.
    [[nodiscard]] std::optional<Vec3> endOfPlainWalk(Vec3 from, Vec3 way);
    /// The share of `motion` that is free for the leader from `feet`.
    [[nodiscard]] double room(Vec3 feet, Vec3 motion);
    /// Whether the ground of a square is all walkable, with nothing on it and nothing to do there.
    [[nodiscard]] bool isOpenGround(Vec3 centre, double side, Place place);

    /// Those that touch the region, in the search space's order.
    [[nodiscard]] std::vector<const Landmark*> landmarksIn(const Bounds& region);
    /// Whether an entity would act on the leader in the place where it was stood.
    [[nodiscard]] bool isLive(EntityIndex index) const;

    /// Notes that what is being tried depends on all that `region` touches on its way along `motion`.
    void lookAt(const Bounds& region, Vec3 motion = {});

    [[nodiscard]] World& world() { return world_; }

    /// These four grow until they are taken: the work done, in ticks and queries; the landmark entities that the
    /// leader touched or could have used; all the space that was looked at; and the variants that differ there.
    std::int64_t steps = 0;
    std::vector<EntityIndex> met;
    Bounds explored;
    std::vector<std::uint32_t> variantsSeen;

private:
    [[nodiscard]] Outcome run(const Maneuver& maneuver, std::vector<Body>* trail);
    /// Returns whether no landmark entity is in the region.
    bool isUneventful(const Bounds& region);
    void noteIfVariant(const Landmark& landmark);
    /// Returns whether what the leader touches ends the maneuver.
    bool meetLandmarks(Outcome& outcome);
    void tryUsing(EntityIndex index);
    [[nodiscard]] std::optional<Outcome::End> meet(EntityIndex index, Outcome& outcome);

    const SearchSpace& space_;
    World world_;
    Body start_;
    Place place_ = Place::Outside;
    /// What the leader overlapped at the start and has not left yet.
    std::vector<EntityIndex> disarmed_;
    std::vector<EntityIndex> stopsAtStart_;
    std::vector<std::uint32_t> found_;
    std::vector<std::uint32_t> foundByLooking_;
};

} // namespace diorama
