#include "check/search/explore.h"

#include "base/hasher.h"
#include "base/ticks.h"
#include "check/search/shoves.h"

#include <atomic>
#include <future>
#include <unordered_map>

namespace diorama {
namespace {

constexpr int cellsInTile = 3;
/// Visits whose costs are this near are explored together, on all threads.
constexpr int ticksInWave = 40;
constexpr std::size_t fewestToShare = 8;
/// What keeping a visit counts as, so that the bound on steps bounds memory too.
constexpr int stepsForVisit = 20;

/// A piece of space that keeps one visit.
struct SpotKey {
    enum class Kind { Cell, Tile, Station, Goal, Shove };

    Kind kind;
    Place place;
    std::array<std::int32_t, 3> at;
    /// Tells the sides of a stop's edge apart, or a move could slip into one by joining a visit there.
    std::size_t stops = 0;
    bool isOnBlock = false;

    bool operator==(const SpotKey&) const = default;
    [[nodiscard]] auto fields() const { return std::tie(kind, place, at, stops, isOnBlock); }
};

struct SpotKeyHash {
    std::size_t operator()(const SpotKey& key) const {
        Hasher hasher;
        hasher.add(key);
        return hasher.digest();
    }
};

/// Floors and walls tend to lie on round numbers, so the grid does not.
constexpr double gridOffset = 0.37;

/// The square of a grid that a point is in.
Bounds squareAround(Vec3 point, double side) {
    const auto start = [side](double value) { return std::floor((value + gridOffset) / side) * side - gridOffset; };
    const Vec3 corner{start(point.x), point.y, start(point.z)};
    return {corner, corner + Vec3{side, 0, side}};
}

SpotKey keyIn(SpotKey::Kind kind, const Spot& spot, double side, double height) {
    const auto index = [](double value, double size) {
        return static_cast<std::int32_t>(std::floor((value + gridOffset) / size));
    };
    return {kind, spot.place, {index(spot.feet.x, side), index(spot.feet.y, height), index(spot.feet.z, side)}};
}

struct Tile {
    bool isOpen = false;
    bool hasScout = false;
};

/// Dijkstra's search in waves. Threads only find moves; which of them claims a cell is settled in a fixed order.
class Explorer {
public:
    Explorer(const SearchSpace& space, const SearchOptions& options, bool seeksGoal)
        : space_(space), options_(options), seeksGoal_(seeksGoal), tileSide_(space.cell * cellsInTile) {
        for (int i = 0; i <= std::max(1, options.threads); ++i) {
            probes_.push_back(std::make_unique<Probe>(space));
        }
    }

    Exploration run(std::span<const Start> starts, const std::function<bool(const Visit&)>& isWorthExploring) {
        for (std::uint32_t i = 0; i < starts.size(); ++i) {
            offer({.move = {.to = starts[i].spot}, .cost = starts[i].handicap, .start = i});
        }
        while (found_.steps < options_.mostSteps && (!waiting_.empty() || offerShoves())) {
            std::vector<std::pair<std::uint32_t, Effort>> wave;
            for (const Visit& visit : std::vector(std::move(waiting_.extract(waiting_.begin()).mapped()))) {
                if (!claim(visit)) {
                    continue;
                }
                const bool isWanted = isWorthExploring(found_.visits.back());
                if (visit.spot().goal && seeksGoal_) {
                    return std::move(found_);
                }
                if (isWanted && !visit.spot().goal && !recall()) {
                    wave.emplace_back(found_.visits.size() - 1, effortFor(visit));
                }
            }
            exploreWave(wave);
            reportProgress();
        }
        found_.wasCutShort = !waiting_.empty();
        return std::move(found_);
    }

private:
    Tile& tileOf(const Spot& spot) {
        const SpotKey key = keyIn(SpotKey::Kind::Tile, spot, tileSide_, 1);
        const auto [tile, isNew] = tiles_.try_emplace(key);
        if (isNew) {
            const Vec3 centre = squareAround(spot.feet, tileSide_).centre();
            tile->second.isOpen = probes_.back()->isOpenGround(centre, tileSide_, spot.place);
        }
        return tile->second;
    }

    /// Only once there is nowhere else to go, so that no route moves a block without need. Returns whether any waits.
    bool offerShoves() {
        Probe& probe = *probes_.back();
        if (!shover_) {
            shover_.emplace(space_, probe, [this](const Spot& spot) { return claimed_.contains(keyOf(spot)); });
        }
        for (; shovedFrom_ < found_.visits.size() && found_.steps < options_.mostSteps; ++shovedFrom_) {
            const Visit& visit = found_.visits[shovedFrom_];
            if (visit.isExplored && !visit.spot().station) {
                probe.steps = 0;
                for (const Move& move : shover_->movesFrom(visit.spot())) {
                    offer({move, shovedFrom_, visit.cost + move.cost, visit.start});
                }
                found_.steps += probe.steps;
            }
        }
        return !waiting_.empty();
    }

    SpotKey keyOf(const Move& move) {
        if (move.maneuver.kind != Maneuver::Kind::Push) {
            return keyOf(move.to);
        }
        SpotKey key = keyIn(SpotKey::Kind::Shove, {move.to.shove->rest, move.to.place}, 0.1, 1);
        key.at[1] = static_cast<std::int32_t>(move.to.shove->block);
        return key;
    }

    [[nodiscard]] bool isOnLastBlock(const Spot& spot) const {
        const Entity& block = space_.world.entities[spot.shove->block];
        return block.distanceTo(Capsule::sphere(spot.feet - spot.shove->rest + block.position(), 0)) < 0.05;
    }

    SpotKey keyOf(const Spot& spot) {
        if (spot.goal || spot.station) {
            const auto index = static_cast<std::int32_t>(spot.goal ? *spot.goal : *spot.station);
            return {spot.goal ? SpotKey::Kind::Goal : SpotKey::Kind::Station, spot.place, {index}};
        }
        if (tileOf(spot).isOpen) {
            return keyIn(SpotKey::Kind::Tile, spot, tileSide_, 1);
        }
        SpotKey key = keyIn(SpotKey::Kind::Cell, spot, space_.cell, 0.4);
        // The rim of a hole has been stood on before, but only with a block in the hole does it lead on.
        key.isOnBlock = spot.shove && isOnLastBlock(spot);
        for (const EntityIndex stop : space_.stopsAt(spot.feet, spot.place)) {
            key.stops = key.stops * space_.world.entities.size() + stop;
        }
        return key;
    }

    Effort effortFor(const Visit& visit) {
        const Spot& spot = visit.spot();
        if (visit.move.maneuver.kind == Maneuver::Kind::Push) {
            return {1.5 * space_.cell, false};
        }
        if (spot.station) {
            return {tileSide_, true};
        }
        Tile& tile = tileOf(spot);
        return {tile.isOpen ? tileSide_ : 1.5 * space_.cell, !std::exchange(tile.hasScout, true)};
    }

    /// Moves the newest visit to where an earlier search stood in its cell, and takes what that found, if there was
    /// one.
    bool recall() {
        Visit& visit = found_.visits.back();
        if (options_.memory == nullptr || !visit.parent || visit.spot().shove) {
            return false;
        }
        const auto known = options_.memory->cells.find(SpotKeyHash()(keyOf(visit.move)));
        if (known == options_.memory->cells.end()) {
            return false;
        }
        visit.move.to = known->second.spot;
        tileOf(visit.spot()).hasScout |= known->second.isScout;
        take(static_cast<std::uint32_t>(found_.visits.size() - 1), known->second.moves);
        return true;
    }

    void link(const Visit& visit, std::uint32_t to) {
        if (visit.move.entered.empty()) {
            found_.links.emplace_back(*visit.parent, to);
        } else {
            found_.crossings.push_back({*visit.parent, to, visit.move.entered});
        }
    }

    /// Returns whether its cell has a visit already, and links the two if so.
    bool joinKnown(const Visit& visit, const SpotKey& key) {
        const auto known = claimed_.find(key);
        if (known != claimed_.end() && visit.parent && *visit.parent != known->second) {
            link(visit, known->second);
        }
        return known != claimed_.end();
    }

    void offer(const Visit& visit) {
        if (joinKnown(visit, keyOf(visit.move))) {
            return;
        }
        std::int64_t cost = visit.cost;
        if (seeksGoal_) {
            const double distance = length(space_.goals.front().point - visit.spot().feet);
            cost += static_cast<std::int64_t>(1.5 * distance / space_.world.game->movement.walkSpeed * ticksPerSecond);
        }
        waiting_[cost / ticksInWave].push_back(visit);
    }

    bool claim(const Visit& visit) {
        const SpotKey key = keyOf(visit.move);
        if (joinKnown(visit, key)) {
            return false;
        }
        const auto index = static_cast<std::uint32_t>(found_.visits.size());
        claimed_.emplace(key, index);
        found_.visits.push_back(visit);
        found_.visits.back().patch =
            squareAround(visit.spot().feet, key.kind == SpotKey::Kind::Tile ? tileSide_ : space_.cell);
        found_.steps += stepsForVisit;
        if (visit.parent) {
            link(visit, index);
        }
        return true;
    }

    void exploreWave(std::span<const std::pair<std::uint32_t, Effort>> wave) {
        std::vector<Moves> results(wave.size());
        // Neighbours go one after another, while their triangles are still in the processor's cache.
        std::vector<std::pair<std::array<std::int32_t, 3>, std::size_t>> order;
        for (const auto& [visit, effort] : wave) {
            order.emplace_back(keyIn(SpotKey::Kind::Tile, found_.visits[visit].spot(), 2 * tileSide_, 100).at,
                               order.size());
        }
        std::ranges::sort(order);
        std::atomic<std::size_t> next = 0;
        const auto work = [&](std::size_t thread) {
            for (std::size_t turn = next++; turn < wave.size(); turn = next++) {
                const std::size_t i = order[turn].second;
                results[i] = movesFrom(space_, *probes_[thread], found_.visits[wave[i].first].spot(), wave[i].second);
            }
        };
        // Unlike a bare thread, a future hands on its exception, such as running out of memory.
        std::vector<std::future<void>> others;
        for (std::size_t i = 1; i + 1 < probes_.size() && i * fewestToShare <= wave.size(); ++i) {
            others.push_back(std::async(std::launch::async, work, i));
        }
        work(0);
        for (std::future<void>& other : others) {
            other.get();
        }
        for (std::size_t i = 0; i < wave.size(); ++i) {
            take(wave[i].first, results[i]);
            if (const Visit& visit = found_.visits[wave[i].first];
                options_.memory != nullptr && !visit.spot().shove && results[i].canStand) {
                results[i].steps = 0;
                options_.memory->cells[SpotKeyHash()(keyOf(visit.move))] = {visit.spot(), wave[i].second.isScout,
                                                                            std::move(results[i])};
            }
        }
    }

    void take(std::uint32_t index, const Moves& result) {
        Visit& visit = found_.visits[index];
        visit.isExplored = result.canStand;
        visit.meetsDanger = result.meetsDanger;
        visit.fallsOut = result.fallsOut;
        found_.steps += result.steps;
        for (const EntityIndex entity : result.met) {
            found_.meetings.emplace_back(index, entity);
        }
        for (const Move& move : result.moves) {
            offer({move, index, visit.cost + move.cost, visit.start});
        }
    }

    /// By the tiles seen, out of those that the scenery covers.
    void reportProgress() {
        if (!options_.onProgress) {
            return;
        }
        if (area_ == 0) {
            for (const Scenery& piece : space_.world.map->scenery) {
                area_ += piece.traits.solid ? piece.bounds.size().x * piece.bounds.size().z : 0;
            }
        }
        const double covered = static_cast<double>(tiles_.size()) * tileSide_ * tileSide_ / std::max(area_, 1.0);
        const double spent = static_cast<double>(found_.steps) / static_cast<double>(options_.mostSteps);
        options_.onProgress(std::min(1.0, std::max(covered, spent)));
    }

    const SearchSpace& space_;
    const SearchOptions& options_;
    bool seeksGoal_;
    double tileSide_;
    double area_ = 0;
    /// One for each thread, and the last for looking at tiles and pushing blocks.
    std::vector<std::unique_ptr<Probe>> probes_;
    /// Only ever looked up, so their order does not matter.
    std::unordered_map<SpotKey, Tile, SpotKeyHash> tiles_;
    std::unordered_map<SpotKey, std::uint32_t, SpotKeyHash> claimed_;
    std::map<std::int64_t, std::vector<Visit>> waiting_;
    std::optional<Shover> shover_;
    /// The visits before this one have been tried for blocks to push.
    std::uint32_t shovedFrom_ = 0;
    Exploration found_;
};

} // namespace

void SearchMemory::forget(const Bounds& changed) {
    // Some moves are made only because a thing is near, and a door's leads beyond what was looked at.
    const Bounds near = changed.grown(2.5);
    std::erase_if(cells, [&](const auto& cell) { return cell.second.moves.explored.overlaps(near); });
}

std::vector<std::uint32_t> Exploration::pathTo(std::uint32_t visit) const {
    std::vector<std::uint32_t> path{visit};
    while (const std::optional<std::uint32_t> parent = visits[path.back()].parent) {
        path.push_back(*parent);
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<Vec3> Exploration::pointsTo(std::uint32_t visit) const {
    std::vector<Vec3> points;
    for (const std::uint32_t index : pathTo(visit)) {
        points.push_back(visits[index].spot().feet);
    }
    return points;
}

Exploration explore(const SearchSpace& space, std::span<const Start> starts, const SearchOptions& options,
                    const std::function<bool(const Visit&)>& isWorthExploring) {
    return Explorer(space, options, false).run(starts, isWorthExploring);
}

Exploration exploreTowardsGoal(const SearchSpace& space, const Spot& start, const SearchOptions& options) {
    return Explorer(space, options, true).run(std::array{Start{start}}, [](const Visit&) { return true; });
}

} // namespace diorama
