#include "solve/model/meetings.h"

#include "check/search/shoves.h"
#include "world/abilities/blows.h"
#include "world/abilities/boomerang.h"
#include "world/blocks.h"
#include "world/leader.h"
#include "world/types/entity_rules.h"

#include <algorithm>

namespace diorama::solver {
namespace {

constexpr double throwingRange = 8;
constexpr double swingingRange = 2;
constexpr double lingeringRange = 3;
constexpr double leastClearance = 0.25;
constexpr double aimingRange = 15;
constexpr std::size_t mostRehearsals = 80;
constexpr int rehearsalTicks = 40;
/// A site keeps so many places to stand, in case a guard watches the nearest.
constexpr std::size_t mostStandpoints = 4;
constexpr std::size_t mostTargets = 40;
/// The tags of pushes onto plates are the plates' indices, and those of mischief start here.
constexpr std::uint32_t mischiefTag = 1U << 24U;
constexpr std::uint32_t waitTag = mischiefTag - 1;

class MeetingFinder {
public:
    MeetingFinder(const SearchSpace& space, const Exploration& exploration, std::span<const std::uint32_t> visits,
                  Anchors& anchors)
        : space_(space), exploration_(exploration), visits_(visits), anchors_(anchors) {}

    void add(std::uint32_t number, const Site& site) {
        number_ = number;
        const Entity& entity = space_.world.entities[site.entity];
        using enum Site::Way;
        if (site.way == Use || site.way == Pass || site.isStop ||
            (site.way == Touch && entity.definition->as<Gift>())) {
            addAt(metFrom(site.entity), entity);
        } else if (site.way == Touch) {
            addAt(within(0.7, entity), entity);
        } else if (site.way == Hit) {
            addHit(site);
        } else if (site.way == Push) {
            addPushes(site.entity);
        } else if (site.way == Crumble) {
            addCrumbling(entity);
        } else if (site.way == OwnAbility) {
            addAims();
        } else if (site.way == Fall) {
            addFall();
        } else if (site.way == Vouched) {
            addStretch(*site.stretch);
        } else if (site.entity != 0) {
            addAt(within(site.way == Fight ? swingingRange : lingeringRange, entity), entity);
        } else if (site.way == Linger) {
            addWait();
        } else if (site.way != Enter) {
            found.push_back({number, anchorOf(visits_.front())});
        }
    }

    /// A timed door may shut while the party is beside anything, so a wait is tried at each place found so far.
    void addWaitsEverywhere() {
        const auto wait = std::ranges::find(found, waitTag, &Meeting::tag);
        if (wait == found.end()) {
            return;
        }
        Meeting dawdle{.site = wait->site, .from = wait->from, .isMischief = true};
        for (const Meeting& meeting : std::vector(found)) {
            if (meeting.tag == 0) {
                dawdle.landing = meeting.from;
                dawdle.tag = mischiefTag + meeting.site;
                found.push_back(dawdle);
            }
        }
    }

    std::vector<Meeting> found;

private:
    [[nodiscard]] const Spot& spotOf(std::uint32_t visit) const { return exploration_.visits[visit].spot(); }
    AnchorId anchorOf(std::uint32_t visit) { return anchors_.idOf({spotOf(visit).feet, spotOf(visit).place}); }
    [[nodiscard]] double distanceOf(std::uint32_t visit, const Entity& entity) const {
        return entity.distanceTo(space_.leads.front().capsule.at(spotOf(visit).feet));
    }

    /// Puts firm ground with nothing on it first, and then the nearest.
    [[nodiscard]] std::vector<std::uint32_t> sorted(const std::vector<std::uint32_t>& visits,
                                                    const Entity& entity) const {
        std::vector<std::pair<double, std::uint32_t>> ranked;
        for (const std::uint32_t visit : visits) {
            const bool isAwkward = spotOf(visit).station || spotOf(visit).shove;
            ranked.emplace_back(distanceOf(visit, entity) + (isAwkward ? 100 : 0), visit);
        }
        std::ranges::sort(ranked);
        std::vector<std::uint32_t> ordered;
        std::ranges::transform(ranked, std::back_inserter(ordered), [](const auto& it) { return it.second; });
        return ordered;
    }

    [[nodiscard]] std::vector<std::uint32_t> within(double range, const Entity& entity) const {
        std::vector<std::uint32_t> near;
        std::ranges::copy_if(visits_, std::back_inserter(near), [&](std::uint32_t visit) {
            return (entity.place == Place::Everywhere || entity.place == spotOf(visit).place) &&
                   distanceOf(visit, entity) <= range;
        });
        return sorted(near, entity);
    }

    [[nodiscard]] std::vector<std::uint32_t> metFrom(EntityIndex index) const {
        std::vector<std::uint32_t> near;
        for (const auto& [visit, entity] : exploration_.meetings) {
            if (entity == index && std::ranges::binary_search(visits_, visit)) {
                near.push_back(visit);
            }
        }
        return sorted(near, space_.world.entities[index]);
    }

    /// Returns the first few of some visits that lie well apart.
    [[nodiscard]] std::vector<std::uint32_t> spread(std::span<const std::uint32_t> visits, auto serves) const {
        std::vector<std::uint32_t> chosen;
        for (const std::uint32_t visit : visits) {
            const auto isClose = [&](std::uint32_t it) { return length(spotOf(it).feet - spotOf(visit).feet) < 1.5; };
            if (chosen.size() < mostStandpoints && std::ranges::none_of(chosen, isClose) && serves(visit)) {
                chosen.push_back(visit);
            }
        }
        return chosen;
    }

    void addAt(std::span<const std::uint32_t> visits, const Entity& entity) {
        if (visits.empty()) {
            return;
        }
        Meeting meeting{.site = number_, .from = anchorOf(visits[0]), .distance = distanceOf(visits[0], entity)};
        for (const std::uint32_t other : spread(visits, [](std::uint32_t) { return true; })) {
            if (other != visits[0]) {
                meeting.others.push_back(anchorOf(other));
            }
        }
        found.push_back(std::move(meeting));
    }

    bool wouldHit(const Talent& talent, const Spot& spot, EntityIndex target) {
        Probe probe(space_);
        World& world = probe.world();
        if (!probe.stand(spot.feet, spot.place, talent.lead)) {
            return false;
        }
        world.leader().heading = headingOf(world.entities[target].box().base - spot.feet);
        const Input press = pressing(talent.action);
        for (int tick = 0; tick < rehearsalTicks && !world.entities[target].isOn; ++tick) {
            ++world.tick;
            stepLeader(world, tick == 0 ? Controls{press, press.held} : Controls{});
            stepBoomerang(world);
        }
        return world.entities[target].isOn;
    }

    void addHit(const Site& site) {
        const auto talent =
            std::ranges::find(space_.talents, site.blow, [](const Talent& it) { return it.rules->blow; });
        if (talent == space_.talents.end()) {
            return;
        }
        const Entity& target = space_.world.entities[site.entity];
        std::size_t rehearsals = 0;
        const auto serves = [&](std::uint32_t visit) {
            return !isShielded(space_.world, site.entity,
                               space_.leads.front().capsule.at(spotOf(visit).feet).centre()) &&
                   ++rehearsals <= mostRehearsals && wouldHit(*talent, spotOf(visit), site.entity);
        };
        addAt(spread(within(talent->rules->traits.fetches ? throwingRange : swingingRange, target), serves), target);
    }

    [[nodiscard]] bool presses(EntityIndex block, Vec3 rest, const Entity& plate) const {
        Entity pushed = space_.world.entities[block];
        pushed.body.capsule.feet = rest;
        const Tripping tripping = rulesOf(plate).tripping(*plate.definition);
        const StandingBox box = plate.box();
        return std::ranges::any_of(
                   tripping.blows,
                   [&](Blow it) { return it == Blow::Block || (it == Blow::Ice && rulesOf(pushed).freezes); }) &&
               distanceBetween(Capsule::sphere(pushed.nearestPoint(box.base + up * (box.size.y / 2)), 0), box) < 0.01;
    }

    /// Returns the pushes that are worth telling apart, by tag: onto each plate, into each corner, and downwards.
    [[nodiscard]] std::map<std::uint32_t, const Move*> pushesOfNote(EntityIndex block,
                                                                    std::span<const Move> moves) const {
        std::map<std::uint32_t, const Move*> chosen;
        const auto choose = [&](std::uint32_t tag, auto cost) {
            const auto best = std::ranges::min_element(moves, {}, cost);
            if (best != moves.end() && cost(*best) < Bounds::endless) {
                chosen[tag] = &*best;
            }
        };
        for (const EntityIndex index : space_.world.roster->targets) {
            const Entity& plate = space_.world.entities[index];
            choose(static_cast<std::uint32_t>(index), [&](const Move& move) {
                const Vec3 rest = move.to.shove->rest;
                return rulesOf(plate).tripping != nullptr && presses(block, rest, plate) &&
                               !presses(block, space_.world.entities[block].position(), plate)
                           ? move.cost + 20 * length(rest - plate.position())
                           : Bounds::endless;
            });
        }
        const Entity& entity = space_.world.entities[block];
        if (length(flat(entity.position() - entity.definition->position)) < 0.1 ||
            entity.definition->persist != Persist::Visit) {
            for (std::uint32_t corner = 0; corner < 4; ++corner) {
                const Vec3 outwards = directionOf(entity.heading + 45 + 90.0 * corner) - up * 100;
                choose(mischiefTag + corner, [&](const Move& move) { return -dot(move.to.shove->rest, outwards); });
            }
        }
        return chosen;
    }

    void addPushes(EntityIndex block) {
        Probe probe(space_);
        std::map<std::uint32_t, std::pair<Meeting, PushingRoute>> byTag;
        const Entity& entity = space_.world.entities[block];
        const auto isBeside = [&](std::uint32_t visit) {
            return !spotOf(visit).shove && distanceOf(visit, entity) > 0.05;
        };
        for (const std::uint32_t visit : spread(within(1.15, entity), isBeside)) {
            Shover shover(space_, probe, [](const Spot&) { return true; });
            shover.keepsAll = true;
            std::vector<Move> moves = shover.movesFrom(spotOf(visit));
            std::erase_if(moves, [&](const Move& move) { return move.to.shove->block != block; });
            for (const auto& [tag, move] : pushesOfNote(block, moves)) {
                const Meeting meeting{number_,
                                      anchorOf(visit),
                                      anchors_.idOf({move->to.feet, move->to.place}),
                                      anchors_.idOf({move->to.shove->rest}),
                                      tag,
                                      tag >= mischiefTag};
                auto& [first, route] = byTag.try_emplace(tag, meeting, PushingRoute{}).first->second;
                if (tag < mischiefTag || route.ways.empty()) {
                    route.ways.push_back(routeTo(space_, {.visits = {{.move = {spotOf(visit)}}, {*move, 0}}}, 1));
                }
            }
        }
        for (auto& [tag, both] : byTag) {
            found.push_back(std::move(both.first));
            found.back().pushing = std::make_shared<PushingRoute>(std::move(both.second));
        }
    }

    /// The party may step off at either end.
    void addCrumbling(const Entity& ground) {
        const std::vector<std::uint32_t> near = within(lingeringRange, ground);
        const auto isOnIt = [&](std::uint32_t visit) {
            return distanceOf(visit, ground) < 0.05 && spotOf(visit).feet.y > ground.box().base.y;
        };
        const auto aboard = std::ranges::find_if(near, isOnIt);
        for (std::uint32_t side = 0; side < 4 && aboard != near.end(); ++side) {
            const Vec3 outwards = directionOf(ground.heading + 90.0 * side);
            const std::uint32_t off =
                std::ranges::max(near, {}, [&](std::uint32_t it) { return dot(spotOf(it).feet, outwards); });
            if (distanceOf(off, ground) > 1) {
                found.push_back({.site = number_,
                                 .from = anchorOf(*aboard),
                                 .landing = anchorOf(off),
                                 .tag = side,
                                 .isMischief = true});
            }
        }
    }

    /// An ability of the game's own is aimed at each entity from nearby, and from as far off as the party can get.
    void addAims() {
        const World& world = space_.world;
        std::size_t targets = 0;
        for (EntityIndex index = 1; index < world.firstFollower() && targets < mostTargets; ++index) {
            const Entity& target = world.entities[index];
            const std::vector<std::uint32_t> near = within(aimingRange, target);
            if (near.empty() || target.definition->as<Entrance>() || target.definition->as<Emitter>()) {
                continue;
            }
            ++targets;
            const auto isClear = [&](std::uint32_t visit) { return distanceOf(visit, target) > 0.2; };
            const auto stand = std::ranges::find_if(near, isClear);
            const std::uint32_t visit = stand != near.end() ? *stand : near.front();
            found.push_back({.site = number_,
                             .from = anchorOf(visit),
                             .aim = anchors_.idOf({target.box().base}),
                             .tag = static_cast<std::uint32_t>(index),
                             .distance = distanceOf(visit, target)});
        }
    }

    /// The party keeps off the plates, which would not time out under it.
    void addWait() {
        const auto clearance = [this](std::uint32_t visit) {
            double least = lingeringRange;
            for (const EntityIndex stop : space_.stops) {
                least = std::min(least, distanceOf(visit, space_.world.entities[stop]));
            }
            return least;
        };
        const std::uint32_t clearest = std::ranges::max(visits_, {}, clearance);
        if (clearance(clearest) > leastClearance) {
            found.push_back({.site = number_, .from = anchorOf(clearest), .tag = waitTag});
        }
    }

    void addFall() {
        const auto brink = std::ranges::find_if(visits_, [this](std::uint32_t visit) {
            return exploration_.visits[visit].meetsDanger || exploration_.visits[visit].fallsOut;
        });
        if (brink != visits_.end()) {
            found.push_back({number_, anchorOf(*brink)});
        }
    }

    void addStretch(const Stretch& stretch) {
        if (std::ranges::any_of(visits_, [&](std::uint32_t visit) {
                return spotOf(visit).place == stretch.start.place &&
                       length(spotOf(visit).feet - stretch.start.feet) < 1.5;
            })) {
            found.push_back({number_, anchors_.idOf(stretch.start)});
        }
    }

    const SearchSpace& space_;
    const Exploration& exploration_;
    std::span<const std::uint32_t> visits_;
    Anchors& anchors_;
    std::uint32_t number_ = 0;
};

} // namespace

std::vector<Meeting> meetingsAmong(const SearchSpace& space, const Exploration& exploration,
                                   std::span<const std::uint32_t> visits, std::span<const Site> sites,
                                   Anchors& anchors) {
    MeetingFinder finder(space, exploration, visits, anchors);
    for (std::uint32_t number = 0; number < sites.size(); ++number) {
        finder.add(number, sites[number]);
    }
    if (std::ranges::any_of(sites, &Site::isTimed)) {
        finder.addWaitsEverywhere();
    }
    return std::move(finder.found);
}

} // namespace diorama::solver
