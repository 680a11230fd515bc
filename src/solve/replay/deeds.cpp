#include "solve/replay/deeds.h"

#include "base/ticks.h"
#include "check/search/shoves.h"
#include "solve/engine/acts.h"
#include "solve/model/meetings.h"
#include "solve/replay/errand.h"
#include "world/types/entity_rules.h"

#include <algorithm>

namespace diorama::solver {
namespace {

using Way = Site::Way;
using Test = std::function<bool(const Playthrough&)>;

bool hasLogged(const Playthrough& game, HappeningKind kind, std::string_view id) {
    return std::ranges::any_of(game.log(),
                               [&](const LogEntry& it) { return it.happening.kind == kind && it.happening.id == id; });
}

Test standsAt(const Anchor& anchor, double within) {
    return [anchor, within](const Playthrough& game) {
        const World& world = game.world();
        return Goal{anchor.feet, within, anchor.place}.isMetAt(world, world.leader().position()) &&
               world.leader().body.footing && !world.ability && !world.locks.any() && length(world.leader().motion) < 1;
    };
}

class HopPlayer {
public:
    HopPlayer(Player& player, Model& model, const Hop& hop, bool bravesGuards)
        : player_(player), world_(player.state.world), model_(model), anchors_(model.lab.anchors), hop_(hop),
          index_(hop.site != nullptr ? hop.site->entity : 0), bravesGuards_(bravesGuards) {
        for (const Site& site : model.lab.scenes[hop.before.scene].sites) {
            if (site.way == Way::Touch && site.entity != index_ && site.entity < world_.firstFollower() &&
                !world_.entities[site.entity].definition->solid) {
                shuns_.push_back(site.entity);
            }
        }
    }

    bool play() {
        if (hop_.site == nullptr) {
            return goTo(hop_.after.at, 0.4);
        }
        if (index_ >= world_.firstFollower() || !begin()) {
            return false;
        }
        for (const Answer& wanted : hop_.result->answers) {
            const std::vector<Answer> all =
                player_.runOn() == Player::Pause::Asked ? player_.answers() : std::vector<Answer>();
            const auto given = std::ranges::min_element(all, {}, [&](const Answer& it) {
                return std::tuple(it.kind != wanted.kind, it.text != wanted.text, it.index != wanted.index);
            });
            if (given == all.end()) {
                break;
            }
            player_.give(*given);
        }
        player_.leave();
        return true;
    }

private:
    [[nodiscard]] const Entity& entity() const { return world_.entities[index_]; }
    [[nodiscard]] Goal goalAt(AnchorId anchor, double within = 0.1) const {
        return {anchors_[anchor].feet, within, anchors_[anchor].place};
    }

    /// Prefers a way that sets nothing else off.
    bool run(std::vector<Goal> goals, Test isDone, bool headsForEntity = false, const Route* route = nullptr) {
        const std::size_t count = goals.size();
        for (std::size_t number = 0; number < count && !shuns_.empty(); ++number) {
            goals.push_back(goals[number]);
            goals[number].shuns = shuns_;
        }
        return runErrand(player_,
                         {std::move(goals), headsForEntity ? std::optional(index_) : std::nullopt, route,
                          std::move(isDone), bravesGuards_},
                         model_.search());
    }

    bool goTo(AnchorId anchor, double within) { return run({goalAt(anchor)}, standsAt(anchors_[anchor], within)); }

    /// Tries something from each of the meeting's standpoints, and takes back what fails.
    bool fromAnyStandpoint(const std::function<bool()>& attempt) {
        const Playthrough::Snapshot start = player_.game.snapshot();
        const std::size_t inputsBefore = player_.inputs.size();
        std::vector<AnchorId> standpoints{hop_.meeting->from};
        standpoints.insert(standpoints.end(), hop_.meeting->others.begin(), hop_.meeting->others.end());
        return std::ranges::any_of(standpoints, [&](AnchorId standpoint) {
            if (goTo(standpoint, 0.15) && attempt()) {
                return true;
            }
            player_.game.restore(start);
            player_.inputs.resize(inputsBefore);
            return false;
        });
    }

    bool aimAtEntity(std::string_view ability, const Test& isDone) {
        const auto member = memberWith(world_, ability);
        if (!member || !player_.lead(member->first)) {
            return false;
        }
        player_.face(entity().box().base);
        player_.press(member->second);
        for (int tick = 0; tick < 2 * ticksPerSecond && !isDone(player_.game); ++tick) {
            player_.step({});
        }
        return isDone(player_.game);
    }

    bool walkUp(Test isDone) {
        const Meeting& meeting = *hop_.meeting;
        std::vector<Goal> goals{goalAt(meeting.landing.value_or(meeting.from))};
        const Goal near{entity().box().base, entity().definition->reach + 1.2};
        goals.insert(roams(entity()) ? goals.begin() : goals.end(), near);
        if (entity().definition->as<Gift>() != nullptr && !meeting.landing) {
            goals.insert(goals.begin(), Goal{.point = entity().box().base, .touch = index_});
        }
        return run(std::move(goals), std::move(isDone), true);
    }

    bool use() {
        if (!walkUp([this](const Playthrough&) {
                return world_.prompt == index_ && !player_.state.held.has(Action::Interact);
            })) {
            return false;
        }
        takeLead();
        // The prompt may be gone a tick later, so the leader keeps going.
        Input press = homingOn(world_, entity().box().base);
        press.held.add(Action::Interact);
        player_.step(press);
        return true;
    }

    void takeLead() {
        if (!hop_.result->leader.empty()) {
            player_.lead(hop_.result->leader);
        }
    }

    [[nodiscard]] Test hasBeenSetOff() const {
        const EntityDefinition& definition = *entity().definition;
        if (definition.as<Gift>() != nullptr) {
            return [this](const Playthrough&) { return entity().removed; };
        }
        if (rulesOf(definition).tripping != nullptr) {
            return [this, since = world_.tick, wasOn = entity().isOn](const Playthrough&) {
                const bool isWithin = entity().distanceTo(world_.leader().body.capsule) < 0.02;
                return entity().bouncedAt > since ? entity().isOn || wasOn : hop_.result->changes.empty() && isWithin;
            };
        }
        return [this, event = definition.event.name](const Playthrough& game) {
            const bool isNear = entity().distanceTo(world_.leader().body.capsule) < 1;
            return isNear && (world_.departure || hasLogged(game, HappeningKind::Sound, "locked") ||
                              hasLogged(game, HappeningKind::Event, event));
        };
    }

    bool touch() {
        takeLead();
        const Test isDone = hasBeenSetOff();
        const bool mayNeedFetching =
            entity().definition->as<Gift>() != nullptr && hop_.meeting->distance > 0.5 && memberWith(world_, "throw");
        return (mayNeedFetching && fromAnyStandpoint([&] { return aimAtEntity("throw", isDone); })) || walkUp(isDone);
    }

    bool push() {
        const Playthrough::Snapshot start = player_.game.snapshot();
        const std::size_t inputsBefore = player_.inputs.size();
        const Place place = anchors_[hop_.meeting->from].place;
        return std::ranges::any_of(hop_.meeting->pushing->ways, [&](const Route& way) {
            const Spot& end = way.legs.back().move.to;
            const auto isDone = [&](const Playthrough&) {
                return length(entity().position() - end.shove->rest) < 0.03;
            };
            const bool isOnPlate = !hop_.meeting->isMischief;
            const auto hasPressed = [&, since = world_.tick](const Playthrough& game) {
                return isDone(game) ||
                       (isOnPlate && world_.entities[hop_.meeting->tag].bouncedAt > since && world_.locks.any());
            };
            if (goTo(anchors_.idOf({way.start, place}), 0.15) && run({{end.feet}}, hasPressed, false, &way)) {
                return true;
            }
            player_.game.restore(start);
            player_.inputs.resize(inputsBefore);
            return false;
        });
    }

    bool playStretch() {
        if (!goTo(hop_.meeting->from, 0.01)) {
            return false;
        }
        for (const Input& input : hop_.site->stretch->inputs) {
            player_.step(input);
        }
        return true;
    }

    bool begin() {
        const Site& site = *hop_.site;
        const Meeting& meeting = *hop_.meeting;
        const auto logs = [&](HappeningKind kind) {
            return [kind, &site](const Playthrough& game) { return hasLogged(game, kind, site.id); };
        };
        switch (site.way) {
        case Way::Begin:
            return true;
        case Way::Use:
            return use();
        case Way::Pass:
            return entity().definition->gate()->opensOn == OpensOn::Interact ? use() : touch();
        case Way::Touch:
            return touch();
        case Way::Enter:
            return run({goalAt(*meeting.landing)}, [&](const Playthrough&) { return world_.place == site.to; });
        case Way::Hit:
            return fromAnyStandpoint([&] { return aimAtEntity(nameOf(site.blow), hasBeenSetOff()); });
        case Way::Push:
            return push();
        case Way::Fight:
            return walkUp(logs(HappeningKind::Battle));
        case Way::BeSeen:
            return walkUp(logs(HappeningKind::Spotted));
        case Way::Fall:
            return run({goalAt(meeting.from)}, [this](const Playthrough&) { return world_.respawn.has_value(); });
        case Way::Vouched:
            return playStretch();
        case Way::Crumble:
            return goTo(meeting.from, 0.5) && goTo(*meeting.landing, 0.5) && (player_.wait(10 * ticksPerSecond), true);
        default:
            if ((site.entity != 0 || meeting.aim || meeting.landing) &&
                !goTo(meeting.landing.value_or(meeting.from), 0.1)) {
                return false;
            }
            takeLead();
            setOff(player_, site, meeting, anchors_);
            return true;
        }
    }

    Player& player_;
    const World& world_;
    Model& model_;
    Anchors& anchors_;
    const Hop& hop_;
    EntityIndex index_;
    bool bravesGuards_;
    std::vector<EntityIndex> shuns_;
};

} // namespace

bool playHop(Player& player, Model& model, const Hop& hop, bool bravesGuards) {
    return HopPlayer(player, model, hop, bravesGuards).play();
}

} // namespace diorama::solver
