#include "physics/routes/route_search.h"

#include "base/hasher.h"

#include <algorithm>

namespace diorama {
namespace {

/// Open ground keeps one node in each square of this side, and a walk across it always ends in another square.
constexpr double openCell = 1.4;
constexpr double openStride = 2;
constexpr double barrierCell = 0.25;
constexpr double shortestTurn = 0.6;
/// Above 1 the search heads for the goal sooner than it makes sure of the shortest route. A route is at most this many
/// times too long, and after straightening it seldom is by more than a tenth.
constexpr double haste = 1.8;
/// A node this near the goal tries to walk straight to it.
constexpr double finishingDistance = 3;
/// A guess is checked in pieces of this length, and no shortcut is longer or takes more work, so that no single trial
/// overruns a tick's share by much.
constexpr double guessStride = 4;
constexpr double longestShortcut = 24;
constexpr int mostWorkOfShortcut = 3000;
constexpr int workOfEdge = 4;

/// A cell keeps one node of each kind.
enum class CellKind { Open, Slope, Touching, Beside, DeadEnd };

std::uint64_t cellKey(Vec3 point, double side, CellKind kind, int octant = 0) {
    // Floors and walls tend to lie on round numbers, so the cells do not.
    const auto index = [](double value, double size) {
        return static_cast<std::int64_t>(std::floor((value + 0.37) / size));
    };
    constexpr std::int64_t field = 1 << 24;
    Hasher hasher;
    hasher.add(index(point.x, side) * field + index(point.z, side));
    hasher.add((index(point.y, 1) * field + static_cast<int>(kind)) * 8 + octant);
    return hasher.digest();
}

std::uint64_t openKey(Vec3 point) {
    return cellKey(point, openCell, CellKind::Open);
}

/// The two sides of a gap may well share a cell, so these keys also tell which way the barrier lies.
std::uint64_t barrierKey(Vec3 point, Vec3 towardsBarrier, CellKind kind) {
    const int octant = (towardsBarrier.x > 0.01 ? 1 : 0) + (towardsBarrier.z > 0.01 ? 2 : 0) +
                       (std::abs(towardsBarrier.x) > std::abs(towardsBarrier.z) ? 4 : 0);
    return cellKey(point, barrierCell, kind, octant);
}

/// Two floors are at least a walker's height apart.
bool isOnOneFloor(const TrialWalker& walker, Vec3 a, Vec3 b) {
    return std::abs(a.y - b.y) <= std::max(walker.shape().height / 2, walker.gait().stepHeight);
}

/// None if it takes too much work.
std::optional<TrialEnd> tryShortcut(TrialWalker& walker, Vec3 from, Vec3 to) {
    const std::int64_t until = walker.work + mostWorkOfShortcut;
    TrialEnd end{from};
    for (Vec3 reached = flat(from); reached != flat(to) && !end.barrier;) {
        if (walker.work > until) {
            return std::nullopt;
        }
        reached = approach(reached, flat(to), openStride);
        end = walker.walk(end.feet, reached);
    }
    return end;
}

} // namespace

void RouteSearch::begin(const RouteQuery& query, std::span<const Vec3> former) {
    clear();
    query_ = query;
    stage_ = Stage::Straight;
    checked_ = query.start;
    corners_.assign(former.begin(), former.end());
}

void RouteSearch::clear() {
    stage_ = Stage::Failed;
    work_ = 0;
    cornersAhead_ = 0;
    edgeCount_ = 0;
    corners_.clear();
    nodes_.clear();
    edges_.clear();
    points_.clear();
    if (!claimed_.empty()) {
        claimed_ = decltype(claimed_)();
    }
}

RouteSearch::Outcome RouteSearch::advance(TrialWalker& walker, std::int64_t until) {
    while (stage_ < Stage::Found && walker.work < until) {
        const std::int64_t before = walker.work;
        walker.work += workOfEdge;
        if (stage_ == Stage::Exploring) {
            explore(walker);
        } else if (stage_ == Stage::Straightening) {
            straighten(walker);
        } else {
            checkGuess(walker);
        }
        work_ += walker.work - before;
    }
    if (stage_ < Stage::Found) {
        return Outcome::Pending;
    }
    return stage_ == Stage::Found ? Outcome::Found : Outcome::Failed;
}

void RouteSearch::checkGuess(TrialWalker& walker) {
    const Vec3 next = cornersAhead_ > 0 ? corners_[cornersAhead_ - 1] : query_.goal;
    const bool isLastPiece = length(flat(next - checked_)) <= guessStride;
    const TrialEnd end = walker.walk(checked_, approach(flat(checked_), flat(next), guessStride));
    checked_ = end.feet;
    if (cornersAhead_ == 0 && arrives(walker, end)) {
        corners_.resize(stage_ == Stage::Former ? corners_.size() : 0);
        stage_ = Stage::Found;
    } else if (end.barrier || (isLastPiece && (cornersAhead_ == 0 || !isOnOneFloor(walker, end.feet, next)))) {
        abandonGuess(walker, end);
    } else if (isLastPiece) {
        --cornersAhead_;
    }
}

void RouteSearch::abandonGuess(TrialWalker& walker, const TrialEnd& end) {
    if (stage_ == Stage::Straight) {
        const std::optional<double> floor = walker.floorAt(query_.goal, query_.within);
        query_.goal.y = floor.value_or(query_.goal.y);
        if (!floor || arrives(walker, end)) {
            corners_.clear();
            stage_ = floor ? Stage::Found : Stage::Failed;
            return;
        }
    }
    if (stage_ == Stage::Straight && !corners_.empty()) {
        stage_ = Stage::Former;
        checked_ = query_.start;
        cornersAhead_ = corners_.size();
        return;
    }
    stage_ = Stage::Exploring;
    corners_.clear();
    nodes_.push_back({query_.start});
    claim(openKey(query_.start));
    fanOut(0, Edge::Kind::Across);
}

void RouteSearch::explore(TrialWalker& walker) {
    using Kind = Edge::Kind;
    if (edges_.empty() || work_ > query_.mostWork) {
        stage_ = Stage::Failed;
        return;
    }
    std::ranges::pop_heap(edges_, std::less<>());
    const Edge edge = edges_.back();
    edges_.pop_back();
    if ((edge.kind == Kind::Across && claimed_.contains(openKey(edge.aim))) ||
        (edge.kind == Kind::Alongside &&
         claimed_.contains(barrierKey(edge.aim, edge.towardsBarrier, CellKind::Beside)))) {
        return;
    }

    const TrialEnd end = walker.walk(nodes_[edge.from].feet, edge.aim);
    if (edge.kind == Kind::Finishing && arrives(walker, end)) {
        points_.push_back(end.feet);
        for (std::uint32_t node = edge.from; node != 0; node = nodes_[node].parent) {
            points_.push_back(nodes_[node].feet);
        }
        points_.push_back(query_.start);
        reachable_ = unreachable_ = points_.size();
        stage_ = Stage::Straightening;
    } else if (end.barrier) {
        meetBarrier(edge, end.feet, *end.barrier);
    } else if (edge.kind == Kind::Alongside || edge.kind == Kind::Turning) {
        followBarrier(edge, end.feet, walker.shape().radius);
    } else if (edge.kind != Kind::Finishing) {
        // The foot of a ramp may share a cell with the ground beside it.
        const bool isNewSlope = std::abs(end.feet.y - nodes_[edge.from].feet.y) > walker.gait().stepHeight / 2 &&
                                claim(cellKey(end.feet, openCell, CellKind::Slope));
        if (claim(openKey(end.feet)) || isNewSlope) {
            fanOut(addNode(end.feet, edge.from), Kind::Across);
        }
    }
}

void RouteSearch::meetBarrier(const Edge& edge, Vec3 feet, const Barrier& barrier) {
    using Kind = Edge::Kind;
    // Whatever met it here before may have gone on to other points, so a walk that follows it is never cut short.
    if (claim(barrierKey(feet, -barrier.normal, CellKind::Touching)) || edge.kind == Kind::Turning) {
        const std::uint32_t node = addNode(feet, edge.from);
        for (const Vec3 aim : barrier.along) {
            offer(node, Kind::Alongside, aim, -barrier.normal);
        }
    } else if (edge.kind == Kind::Alongside && claim(cellKey(feet, openCell / 2, CellKind::DeadEnd))) {
        // A barrier that slants, such as the side of a ramp, can lead a walk along it astray.
        fanOut(addNode(feet, edge.from), Kind::Away);
    }
}

/// Turning towards the barrier either meets it again, or goes round its corner and has it on the same hand.
void RouteSearch::followBarrier(const Edge& edge, Vec3 feet, double radius) {
    using Kind = Edge::Kind;
    if (!claim(barrierKey(feet, edge.towardsBarrier, CellKind::Beside))) {
        return;
    }
    const Vec3 side{-edge.towardsBarrier.z, 0, edge.towardsBarrier.x};
    const Vec3 backwards = dot(side, feet - nodes_[edge.from].feet) > 0 ? -side : side;
    const std::uint32_t node = addNode(feet, edge.from);
    offer(node, Kind::Turning, feet + edge.towardsBarrier * std::max(2 * radius, shortestTurn), backwards);
    if (claim(openKey(feet)) || edge.kind == Kind::Turning) {
        fanOut(node, edge.kind == Kind::Turning ? Kind::Away : Kind::Across);
    }
}

/// Each call tries one shortcut from the last point. It goes for the furthest first, and then halves the range.
void RouteSearch::straighten(TrialWalker& walker) {
    const Vec3 from = points_.back();
    std::size_t tried = (reachable_ + unreachable_) / 2;
    if (reachable_ == points_.size()) {
        reachable_ = tried = points_.size() - 2;
        while (tried > 0 && length(points_[tried - 1] - from) <= longestShortcut) {
            --tried;
        }
        unreachable_ = tried;
    }
    if (tried < reachable_) {
        const std::optional<TrialEnd> end = tryShortcut(walker, from, tried == 0 ? query_.goal : points_[tried]);
        const bool isShortcut = end && (tried == 0 ? arrives(walker, *end)
                                                   : !end->barrier && isOnOneFloor(walker, end->feet, points_[tried]));
        (isShortcut ? reachable_ : unreachable_) = tried;
    }
    if (reachable_ > unreachable_ + 1) {
        return;
    }
    if (reachable_ == 0) {
        std::ranges::reverse(corners_);
        stage_ = Stage::Found;
        return;
    }
    points_.resize(reachable_ + 1);
    corners_.push_back(points_.back());
    reachable_ = unreachable_ = points_.size();
}

bool RouteSearch::arrives(const TrialWalker& walker, const TrialEnd& end) const {
    // Standing at the foot of a low wall is not standing on it.
    const bool isHighEnough =
        !end.barrier || query_.goal.y - end.feet.y <= walker.gait().stepHeight + walker.shape().radius / 2;
    return length(flat(query_.goal - end.feet)) <= query_.within && isOnOneFloor(walker, end.feet, query_.goal) &&
           isHighEnough;
}

std::uint32_t RouteSearch::addNode(Vec3 feet, std::uint32_t parent) {
    const auto node = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back({feet, nodes_[parent].distance + length(feet - nodes_[parent].feet), parent});
    if (length(query_.goal - feet) <= finishingDistance + query_.within) {
        offer(node, Edge::Kind::Finishing, query_.goal);
    }
    return node;
}

void RouteSearch::fanOut(std::uint32_t node, Edge::Kind kind) {
    constexpr double sin60 = 0.8660254037844386;
    const Vec3 feet = nodes_[node].feet;
    Vec3 way = normalized(flat(query_.goal - feet), {1, 0, 0}) * openStride;
    for (int i = 0; i < 6; ++i) {
        if (kind == Edge::Kind::Away || !claimed_.contains(openKey(feet + way))) {
            offer(node, kind, feet + way);
        }
        way = {way.x / 2 - way.z * sin60, 0, way.x * sin60 + way.z / 2};
    }
}

void RouteSearch::offer(std::uint32_t from, Edge::Kind kind, Vec3 aim, Vec3 towardsBarrier) {
    const double behind = nodes_[from].distance + length(aim - nodes_[from].feet);
    const double ahead = length(query_.goal - aim);
    if (behind + ahead <= query_.longest) {
        edges_.push_back({behind + haste * ahead, edgeCount_++, from, kind, aim, towardsBarrier});
        std::ranges::push_heap(edges_, std::less<>());
    }
}

} // namespace diorama
