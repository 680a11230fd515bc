#pragma once

#include "check/search/moves.h"
#include "check/search/temporary_pose.h"

#include <deque>
#include <functional>
#include <set>

/// Pushing blocks about. Searching the whole map again for each place of each block would never end. So the places that
/// one block can be pushed to are listed by themselves, and the search goes on only from those that may open a new way.
namespace diorama {

/// One push of a block, after those before it.
struct Shove {
    std::shared_ptr<const Shove> before;
    EntityIndex block = 0;
    /// The points through which the leader gets behind the block.
    std::vector<Vec3> approach;
    Vec3 direction;
    /// Where the block comes to rest, and where the leader stands then.
    Vec3 rest;
    Vec3 feet;
};

/// Puts blocks where a series of pushes leaves them, for as long as it lives.
class ShovedBlocks {
public:
    ShovedBlocks(World& world, const Shove* last);

private:
    std::deque<TemporaryPose> poses_;
};

/// Lets the blocks that the map has put in the air come down.
void settleBlocks(World& world);

/// Finds the moves that push blocks. It remembers where each block has been, and never pushes it there again.
class Shover {
public:
    /// `isKnown` says whether the search has been to a spot.
    Shover(const SearchSpace& space, Probe& probe, std::function<bool(const Spot&)> isKnown)
        : space_(space), probe_(probe), world_(probe.world()), isKnown_(std::move(isKnown)) {}

    /// For the blocks that are within reach of a spot.
    [[nodiscard]] std::vector<Move> movesFrom(const Spot& from);

    /// It gives a move for every place that a block can be pushed to, and not only for those that may open a way.
    bool keepsAll = false;

private:
    void pushAbout(const Spot& from, EntityIndex block, std::optional<std::uint32_t> variant, std::vector<Move>& moves);
    [[nodiscard]] std::optional<Shove> tryPush(const Shove& last, Place place, double heading);
    [[nodiscard]] bool mayOpenWay(const Shove& shove, Place place);

    const SearchSpace& space_;
    Probe& probe_;
    World& world_;
    std::function<bool(const Spot&)> isKnown_;
    std::set<std::array<std::int64_t, 5>> visited_;
};

} // namespace diorama
