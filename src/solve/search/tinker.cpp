#include "solve/search/tinker.h"

#include "base/text.h"
#include "solve/model/components.h"

#include <algorithm>

namespace diorama::solver {
namespace {

constexpr std::size_t mostSettings = 600;
/// Where counts are concerned every setting is new, so those searches end sooner.
constexpr std::size_t mostSettingsOfCounts = 40;
constexpr std::size_t mostActsOnCounts = 6;
constexpr int mostRepeatsOfAct = 1000;

using Known = std::unordered_set<std::uint64_t>;

/// Puts acts together if something reads or changes variables of both.
std::vector<std::vector<const Hop*>> groupsOf(const Model& model, std::span<const Hop> repeats) {
    std::set<VariableId> changed;
    std::vector<Link> links;
    const auto join = [&](VariableId first, VariableId other) {
        links.insert(links.end(), {{first, other}, {other, first}});
    };
    for (const Hop& hop : repeats) {
        for (const Change& change : hop.result->changes) {
            changed.insert(change.variable);
            join(hop.result->changes.front().variable, change.variable);
        }
    }
    for (const std::set<VariableId>& reads : model.readers.together) {
        std::vector<VariableId> both;
        std::ranges::copy_if(reads, std::back_inserter(both), [&](VariableId it) { return changed.contains(it); });
        for (const VariableId variable : both) {
            join(both.front(), variable);
        }
    }
    const Components components = componentsOf(model.lab.variables.size(), links);
    std::map<std::uint32_t, std::vector<const Hop*>> byComponent;
    for (const Hop& hop : repeats) {
        const std::vector<Change>& changes = hop.result->changes;
        byComponent[changes.empty() ? components.count : components.of[changes.front().variable]].push_back(&hop);
    }
    std::vector<std::vector<const Hop*>> groups;
    groups.reserve(byComponent.size());
    for (auto& [component, hops] : byComponent) {
        groups.push_back(std::move(hops));
    }
    return groups;
}

class Tinkerer {
public:
    Tinkerer(Model& model, const State& start, const Novelty& novelty, Known& known)
        : model_(model), start_(start), novelty_(novelty), known_(known) {}

    std::optional<std::vector<Hop>> trySettings(std::span<const Hop* const> group) {
        std::set<SiteName> sites;
        std::set<std::uint64_t> gistsOnCounts;
        for (const Hop* hop : group) {
            if (!changesCount(*hop) ||
                (gistsOnCounts.size() < mostActsOnCounts &&
                 (gistsOnCounts.insert(hop->result->gist).second || hop->site->way != Site::Way::Fight))) {
                sites.insert(hop->site->name);
            }
        }
        std::deque<Line> open{{start_}};
        std::unordered_set<std::uint64_t> seen{digestOf(start_.story.digest(), start_.scene)};
        const std::size_t most = gistsOnCounts.empty() ? mostSettings : mostSettingsOfCounts * sites.size();
        for (std::size_t tried = 0; !open.empty() && tried < most; open.pop_front(), ++tried) {
            const Line& line = open.front();
            if (tried > 0 && offersSomethingNew(model_, line.end(), novelty_, known_)) {
                return line.steps;
            }
            const auto judge = [&](const Hop& hop, const Tour& tour) {
                if (!hop.isPassage() && sites.contains(hop.site->name) && hop.after.end == Result::End::Free &&
                    seen.insert(digestOf(hop.after.story.digest(), hop.after.scene)).second) {
                    std::vector<Hop> way = tour.pathTo(tour.current);
                    way.push_back(hop);
                    open.emplace_back(line).extend(way);
                }
                return hop.moves() && !hop.result->spends && !novelty_.isNew(hop) ? Tour::Turn::Pass
                                                                                  : Tour::Turn::Ignore;
            };
            const auto tries = [&](const Site& site, const Meeting& meeting) {
                return !meeting.isMischief &&
                       (sites.contains(site.name) || (model_.mayMove(site) && !site.isLastResort()));
            };
            const Tour tour(model_, line.end(), {tries, judge});
        }
        if (!open.empty() && gistsOnCounts.empty()) {
            model_.doubts.insert("the switches round " + inQuotes(group.front()->site->id) + " on " +
                                 inQuotes(group.front()->site->map) + " can be set in more ways than were tried");
        }
        return std::nullopt;
    }

    /// First imagines the counts as they would be after many repeats, and repeats the act only if that would help.
    std::optional<std::vector<Hop>> tryRepeating(const Hop& hop) {
        std::vector<Change> plenty;
        for (const Change& change : hop.result->changes) {
            const std::optional<double> before =
                model_.lab.variables.valueIn(hop.before.story, change.variable).number();
            const std::optional<double> after = model_.lab.variables.valueIn(hop.after.story, change.variable).number();
            if (after && *after > before.value_or(0)) {
                const double count = std::min(1e9, *after + (mostRepeatsOfAct - 1) * (*after - before.value_or(0)));
                plenty.push_back(model_.lab.variables.set(change.variable, std::llround(count)));
            }
        }
        model_.hasCounted = model_.hasCounted || !plenty.empty();
        State rich = start_;
        rich.story = rich.story.with(plenty);
        if (Known imagined = known_; plenty.empty() || hop.result->spends || repeated_.contains(hop.result->gist) ||
                                     !offersSomethingNew(model_, rich, novelty_, imagined)) {
            return std::nullopt;
        }
        Line line{start_};
        for (unsigned times = 1; times <= mostRepeatsOfAct; ++times) {
            const std::optional<std::vector<Hop>> way = wayTo(model_, line.end(), hop.act());
            if (!way) {
                return std::nullopt;
            }
            line.extend(*way);
            if ((std::has_single_bit(times) || times == mostRepeatsOfAct) &&
                offersSomethingNew(model_, line.end(), novelty_, known_)) {
                return line.steps;
            }
        }
        repeated_.insert(hop.result->gist);
        return std::nullopt;
    }

private:
    [[nodiscard]] bool changesCount(const Hop& hop) const {
        return std::ranges::any_of(hop.result->changes,
                                   [&](const Change& it) { return model_.isCount(hop.after.story, it.variable); });
    }

    Model& model_;
    const State& start_;
    const Novelty& novelty_;
    Known& known_;
    std::set<std::uint64_t> repeated_;
};

} // namespace

bool offersSomethingNew(Model& model, const State& state, const Novelty& novelty, Known& known) {
    // What a battle or a menu gives differs with every count, and is hardly ever the way on.
    const auto tries = [](const Site& site, const Meeting& meeting) {
        return !site.isLastResort() && !meeting.isMischief;
    };
    const auto judge = [&](const Hop& hop, const Tour&) {
        const bool isNew = novelty.isNew(hop);
        if (isNew && (hop.after.end == Result::End::Free || model.wins(hop.after)) &&
            known.insert(hop.act().whole()).second) {
            return Tour::Turn::Stop;
        }
        return hop.moves() && !isNew ? Tour::Turn::Pass : Tour::Turn::Ignore;
    };
    return model.wins(state) || Tour(model, state, {tries, judge}).wasStopped;
}

std::optional<std::vector<Hop>> tinker(Model& model, const State& start, std::span<const Hop> repeats,
                                       const Novelty& novelty, Known& known) {
    std::vector<Hop> returning;
    std::ranges::copy_if(repeats, std::back_inserter(returning), [&](const Hop& hop) {
        return hop.site->way != Site::Way::Menu && canReturn(model, hop.after, start);
    });
    Tinkerer tinkerer(model, start, novelty, known);
    for (const std::vector<const Hop*>& group : groupsOf(model, returning)) {
        if (auto steps = tinkerer.trySettings(group)) {
            return steps;
        }
    }
    std::set<std::uint64_t> imagined;
    for (const Hop& hop : returning) {
        // Something that is gone once it is taken comes back with its map, so several acts of one kind are alike.
        const bool isWorthTrying = imagined.insert(digestOf(hop.site->name, hop.result->gist)).second;
        if (auto steps = isWorthTrying ? tinkerer.tryRepeating(hop) : std::nullopt) {
            return steps;
        }
    }
    return std::nullopt;
}

} // namespace diorama::solver
