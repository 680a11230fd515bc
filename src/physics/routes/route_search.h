#pragma once

#include "physics/routes/trial_walker.h"

#include <span>
#include <unordered_set>

namespace diorama {

struct RouteQuery {
    Vec3 start;
    /// Its height only picks the floor: see `TrialWalker::floorAt`.
    Vec3 goal;
    /// A route may end this far from the goal, measured horizontally.
    double within = 0.1;
    /// No route longer than this is looked for.
    double longest = Bounds::endless;
    /// The search gives up after this much of `TrialWalker::work`.
    std::int64_t mostWork = 0;
};

/// Finds a walker's way over the triangles as they are, so nothing is baked and nothing goes stale.
///
/// It is A* over straight trial walks, each of which is tried only when its turn comes. Long walks in six directions
/// cross open ground. One that meets a barrier sets off two that follow the barrier's outline round every corner, and
/// those find doorways, planks and the feet of ramps however narrow they are and whichever way they face.
///
/// A search is a value, and can be advanced a little at a time.
class RouteSearch {
public:
    enum class Outcome { Pending, Found, Failed };

    /// The straight line is tried first. Then comes the `former` route, in the order of `corners()`, if there is one.
    void begin(const RouteQuery& query, std::span<const Vec3> former = {});
    /// Goes on until it is over, or until the walker's `work` has reached `until`.
    Outcome advance(TrialWalker& walker, std::int64_t until);
    /// Frees what a long search has taken.
    void clear();

    /// The points at which a route that was found turns, from the last to the first. Start and goal are not among them.
    [[nodiscard]] std::span<const Vec3> corners() const { return corners_; }
    [[nodiscard]] const RouteQuery& query() const { return query_; }
    [[nodiscard]] std::int64_t work() const { return work_; }

    /// The rest follows from these and from what the terrain has been.
    [[nodiscard]] auto fields() const { return std::tie(query_.start, query_.goal, work_); }

private:
    enum class Stage { Straight, Former, Exploring, Straightening, Found, Failed };

    struct Node {
        Vec3 feet;
        double distance = 0;
        std::uint32_t parent = 0;
    };

    /// A walk that has not been tried yet.
    struct Edge {
        enum class Kind {
            /// Over open ground, unless there is a node at its end already.
            Across,
            /// The same from a corner, but always tried: it may lead up a ramp that has nodes on both sides.
            Away,
            Alongside,
            /// Towards the barrier that is being followed.
            Turning,
            /// To the goal.
            Finishing,
        };

        double estimate = 0;
        /// Breaks ties.
        std::uint32_t number = 0;
        std::uint32_t from = 0;
        Kind kind = Kind::Across;
        Vec3 aim;
        /// For the two kinds that follow a barrier, the direction in which to look for it from the end.
        Vec3 towardsBarrier;

        bool operator<(const Edge& other) const {
            return std::tie(other.estimate, other.number) < std::tie(estimate, number);
        }
    };

    void checkGuess(TrialWalker& walker);
    void abandonGuess(TrialWalker& walker, const TrialEnd& end);
    void explore(TrialWalker& walker);
    void meetBarrier(const Edge& edge, Vec3 feet, const Barrier& barrier);
    void followBarrier(const Edge& edge, Vec3 feet, double radius);
    void straighten(TrialWalker& walker);

    [[nodiscard]] bool arrives(const TrialWalker& walker, const TrialEnd& end) const;
    /// Returns whether the cell was free.
    bool claim(std::uint64_t cell) { return claimed_.insert(cell).second; }
    std::uint32_t addNode(Vec3 feet, std::uint32_t parent);
    void fanOut(std::uint32_t node, Edge::Kind kind);
    void offer(std::uint32_t from, Edge::Kind kind, Vec3 aim, Vec3 towardsBarrier = {});

    RouteQuery query_;
    Stage stage_ = Stage::Failed;
    std::int64_t work_ = 0;
    /// How far a guess has been checked, and how many of its corners are still ahead.
    Vec3 checked_;
    std::size_t cornersAhead_ = 0;
    std::vector<Vec3> corners_;

    std::vector<Node> nodes_;
    /// A heap.
    std::vector<Edge> edges_;
    std::uint32_t edgeCount_ = 0;
    /// The cells that have a node. They are only ever looked up, so their order does not matter.
    std::unordered_set<std::uint64_t> claimed_;

    /// The route as it was found, from its end to its start. Straightening takes points off the back.
    std::vector<Vec3> points_;
    /// Indices into them: the furthest that the last is known to lead straight to, and the nearest that it does not.
    std::size_t reachable_ = 0;
    std::size_t unreachable_ = 0;
};

} // namespace diorama
