#include "solve/replay/errand.h"

#include "base/ticks.h"
#include "script/scripts.h"
#include "solve/engine/story.h"
#include "solve/replay/dodges.h"
#include "solve/replay/track.h"

#include <algorithm>

namespace diorama::solver {
namespace {

constexpr int ticksBetweenMarks = 20;
constexpr int longestApproach = 2 * ticksPerSecond;
constexpr int longestPiloting = 10 * 60 * ticksPerSecond;
constexpr int longestDelay = 14 * ticksPerSecond;
/// A search gives up after going on from so many moments without getting any nearer.
constexpr int mostDodgesExpanded = 400;
constexpr int mostDodgesInHurry = 12;
/// The pilot is given another go each time that the search has got this much further.
constexpr double pilotingGain = 5;
/// Each time that the search goes on from a cell, the cell counts as this much further from the end.
constexpr double crowdingCost = 1.5;
constexpr double lookAhead = 1.5;

/// The input since the errand began, as a chain that branches share.
struct History {
    std::shared_ptr<const History> before;
    std::vector<Input> inputs;
};

/// A moment to go on from: a snapshot, and some input that is still to be played from there.
struct Mark {
    std::shared_ptr<const Playthrough::Snapshot> snapshot;
    std::shared_ptr<const History> history;
    std::vector<Input> pending;
    double along = 0;
    double distanceLeft = 0;
    std::uint64_t cell = 0;
    std::shared_ptr<const Pilot> pilot;
};

class Runner {
public:
    Runner(Player& player, const Errand& errand, const SearchOptions& search)
        : player_(player), world_(player.state.world), errand_(errand), search_(search),
          earlier_(std::exchange(player.inputs, {})), visit_(player.state.scripts.visit.number) {}

    bool run() {
        const Mark start = mark();
        std::optional<Pilot> pilot = choosePilot(true);
        marks_.push_back(mark());
        const bool isDone = errand_.isDone(player_.game) || fly(std::move(pilot)) || tryDelays() || tryHurrying() ||
                            tryDodges(mostDodgesExpanded, true);
        if (!isDone) {
            resume(start);
        }
        std::vector<Input> own = std::move(player_.inputs);
        for (const History* part = history_.get(); part != nullptr; part = part->before.get()) {
            own.insert(own.begin(), part->inputs.begin(), part->inputs.end());
        }
        player_.inputs = std::move(earlier_);
        player_.inputs.insert(player_.inputs.end(), own.begin(), own.end());
        return isDone;
    }

private:
    enum class Status { Going, Done, Failed };

    std::optional<Pilot> choosePilot(bool laysTrack) {
        SearchOptions options = search_;
        options.functions = &player_.scripts;
        std::vector<Vec3> points{world_.leader().position()};
        std::optional<Pilot> pilot;
        for (std::size_t number = 0; number < errand_.goals.size() && !pilot && (laysTrack || errand_.route == nullptr);
             ++number) {
            const Goal& goal = errand_.goals[number];
            if (std::optional<Route> route =
                    errand_.route != nullptr ? *errand_.route : findRoute(world_, goal, options)) {
                std::ranges::transform(route->legs, std::back_inserter(points),
                                       [](const Leg& leg) { return leg.move.to.feet; });
                pilot.emplace(std::move(*route), goal, options);
            }
        }
        if (laysTrack) {
            if (!pilot) {
                points.push_back(errand_.goals.front().point);
            }
            track_ = Track(std::move(points));
        }
        return pilot;
    }

    [[nodiscard]] Vec3 end() const {
        if (!errand_.target) {
            return track_.pointAt(track_.length());
        }
        return world_.entities[*errand_.target].box().base;
    }

    [[nodiscard]] Vec3 ahead() const {
        return along_ + lookAhead < track_.length() ? track_.pointAt(along_ + lookAhead) : end();
    }

    Status step(const Input& input) {
        player_.step(input);
        if (!player_.isOver() && errand_.isDone(player_.game)) {
            return Status::Done;
        }
        const bool isSeen = std::ranges::any_of(
            player_.game.log(), [](const LogEntry& it) { return it.happening.kind == HappeningKind::Spotted; });
        wasSeen_ = wasSeen_ || isSeen;
        if ((isSeen && !errand_.bravesGuards) || world_.respawn || world_.departure) {
            return Status::Failed;
        }
        const bool isInScene =
            player_.isAddressed() || world_.locks.holds(Lock::Cutscene) || world_.locks.holds(Lock::Dialogue);
        if (player_.isOver() || (isInScene && player_.leave() != Player::Pause::Free) ||
            player_.state.scripts.visit.number != visit_) {
            return Status::Failed;
        }
        along_ = track_.advance(along_, world_.leader().position());
        return Status::Going;
    }

    /// Describes the present, as input that leads on from `snapshot`.
    [[nodiscard]] Mark markAfter(std::shared_ptr<const Playthrough::Snapshot> snapshot) const {
        const Vec3 feet = world_.leader().position();
        const double rest = track_.length() - along_;
        const double left = rest < lookAhead ? length(end() - feet)
                                             : rest + length(end() - track_.pointAt(track_.length())) +
                                                   1.5 * length(track_.pointAt(along_) - feet);
        return {std::move(snapshot),
                history_,
                player_.inputs,
                along_,
                left,
                digestOf(std::lround(feet.x), std::lround(feet.y / 1.5), std::lround(feet.z),
                         world_.ability ? world_.ability->name : "")};
    }

    Mark mark() {
        history_ = std::make_shared<History>(history_, std::exchange(player_.inputs, {}));
        return markAfter(std::make_shared<Playthrough::Snapshot>(player_.game.snapshot()));
    }

    void resume(const Mark& from) {
        player_.game.restore(*from.snapshot);
        history_ = from.history;
        player_.inputs.clear();
        for (const Input& input : from.pending) {
            player_.step(input);
        }
        along_ = from.along;
    }

    /// Follows the pilot, and then walks up to the end. It leaves marks on its way.
    bool fly(std::optional<Pilot> pilot) {
        wasSeen_ = false;
        Status status = Status::Going;
        for (int tick = 0, sinceMark = ticksBetweenMarks; pilot && status == Status::Going && tick < longestPiloting;
             ++tick) {
            if (++sinceMark >= ticksBetweenMarks && world_.leader().body.footing && !world_.locks.any() &&
                (tick == 0 || std::abs(along_ - marks_.back().along) > 0.1)) {
                marks_.push_back(mark());
                marks_.back().pilot = std::make_shared<Pilot>(*pilot);
                sinceMark = 0;
                search_.onProgress(0);
            }
            const std::optional<Input> input = pilot->next(world_);
            if (!input) {
                break;
            }
            status = step(*input);
        }
        for (int tick = 0; status == Status::Going && tick < longestApproach && pilot && pilot->hasArrived(); ++tick) {
            status = step(homingOn(world_, end()));
        }
        return status == Status::Done;
    }

    /// Waits a little way before where a guard saw the party, for longer and longer, until it gets further.
    bool tryDelays() {
        for (bool hasGained = wasSeen_; std::exchange(hasGained, false);) {
            const double furthest = along_;
            const std::size_t count = marks_.size();
            for (std::size_t back = 2; back <= 8 && !hasGained; back *= 2) {
                const Mark from = marks_[count - std::min(back, count - 1)];
                for (int delay = 20; delay <= longestDelay && from.pilot && !hasGained; delay += 20) {
                    marks_.resize(count);
                    resume(from);
                    if (!waitUnseen(delay)) {
                        break;
                    }
                    if (fly(*from.pilot)) {
                        return true;
                    }
                    hasGained = along_ > furthest + 3;
                }
            }
            hasGained = hasGained && wasSeen_;
        }
        return false;
    }

    bool waitUnseen(int ticks) {
        while (ticks > 0 && step({}) == Status::Going) {
            --ticks;
        }
        return ticks == 0;
    }

    Status dodge(const Dodge& how) {
        if (how.ability && !player_.lead(how.ability->first)) {
            return Status::Failed;
        }
        Status status = Status::Going;
        for (int tick = 0; status == Status::Going && (tick < how.ticks || (world_.locks.any() && tick < 600));
             ++tick) {
            status = step(how.inputAt(tick, world_, ahead()));
        }
        return status;
    }

    /// Where time is short, the marks that the pilot has left are all too late.
    bool tryHurrying() {
        std::vector<Mark> piloted = std::exchange(marks_, {marks_.front()});
        const bool isDone = !wasSeen_ && tryDodges(mostDodgesInHurry, false);
        marks_ = std::move(piloted);
        return isDone;
    }

    /// Returns whether one of them ends the errand. `keep` is given where each of the others leaves it going.
    bool tryEachDodge(const Mark& from, const auto& keep) {
        for (const Dodge& how : dodgesFor(world_, from.distanceLeft < 4)) {
            resume(from);
            const Status status = dodge(how);
            if (status == Status::Done) {
                return true;
            }
            if (Mark next = markAfter(from.snapshot); status == Status::Going) {
                keep(std::move(next));
            }
        }
        return false;
    }

    /// A best-first search in the real engine, which shuns the cells that it has often been in.
    bool tryDodges(int mostExpanded, bool mayPilot) {
        std::multimap<double, Mark> open;
        std::unordered_map<std::uint64_t, int> crowding;
        const auto costOf = [&](const Mark& it) { return it.distanceLeft + crowdingCost * crowding[it.cell]; };
        double piloted = 0;
        double nearest = Bounds::endless;
        for (int expanded = 0; expanded < mostExpanded && errand_.route == nullptr;) {
            for (Mark& it : std::exchange(marks_, {})) {
                piloted = std::max(piloted, it.along);
                open.emplace(costOf(it), std::move(it));
            }
            if (open.empty()) {
                break;
            }
            auto node = open.extract(open.begin());
            if (const double cost = costOf(node.mapped()); cost > node.key()) {
                open.emplace(cost, std::move(node.mapped()));
                continue;
            }
            expanded = node.mapped().distanceLeft < nearest - 1 ? 0 : expanded + 1;
            nearest = expanded == 0 ? node.mapped().distanceLeft : nearest;
            ++crowding[node.mapped().cell];
            search_.onProgress(0);
            resume(node.mapped());
            const Mark from = mark();
            if (tryEachDodge(from, [&](Mark&& next) { open.emplace(costOf(next), std::move(next)); })) {
                return true;
            }
            resume(from);
            if (mayPilot && along_ > piloted + pilotingGain && world_.leader().body.footing &&
                !world_.isUnderground()) {
                piloted = along_;
                if (fly(choosePilot(false))) {
                    return true;
                }
            }
        }
        return false;
    }

    Player& player_;
    const World& world_;
    const Errand& errand_;
    const SearchOptions& search_;
    std::vector<Input> earlier_;
    std::int64_t visit_;
    /// With the player's own inputs, it is all the input since the errand began.
    std::shared_ptr<const History> history_;
    Track track_{{Vec3{}}};
    double along_ = 0;
    std::vector<Mark> marks_;
    bool wasSeen_ = false;
};

} // namespace

bool runErrand(Player& player, const Errand& errand, const SearchOptions& search) {
    return Runner(player, errand, search).run();
}

} // namespace diorama::solver
