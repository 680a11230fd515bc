#include "solve/search/regrets.h"

#include "solve/search/tinker.h"

#include <algorithm>
#include <ranges>

namespace diorama::solver {
namespace {

constexpr std::size_t mostPutOffSingly = 12;

/// What a line has done to one variable.
struct History {
    std::vector<std::size_t> steps;
    std::set<ValueId> formerValues;
    double spent = 0;
};

std::set<std::string> mapsWithinReach(Model& model, const State& state) {
    const Tour tour(model, state,
                    {[&](const Site& site, const Meeting&) { return model.mayMove(site) && !site.isLastResort(); },
                     [](const Hop& hop, const Tour&) { return hop.moves() ? Tour::Turn::Pass : Tour::Turn::Ignore; }});
    std::set<std::string> maps{""};
    for (const Tour::Node& node : tour.nodes) {
        maps.insert(model.mapOf(node.state()));
    }
    return maps;
}

class Regretter {
public:
    Regretter(Model& model, const Wandering& wandering, const Habits& habits)
        : model_(model), wandering_(wandering), steps_(wandering.line.steps), habits_(habits) {}

    std::vector<Habits> run() {
        for (std::size_t step = 0; step <= steps_.size(); ++step) {
            if (step == steps_.size() || std::ranges::binary_search(wandering_.oneWaySteps, step)) {
                imagineFormerValues(step == 0 ? wandering_.line.start : steps_[step - 1].after, step);
            }
            if (step < steps_.size()) {
                addToHistories(step);
            }
        }
        addForgone();
        std::vector<Habits> all;
        for (auto& [step, habits] : std::views::reverse(byStep_)) {
            all.push_back(std::move(habits));
        }
        return all;
    }

private:
    void addToHistories(std::size_t step) {
        const Hop& hop = steps_[step];
        const Variables& variables = model_.lab.variables;
        for (const Change& change : hop.result->changes) {
            const std::optional<double> before = variables.valueIn(hop.before.story, change.variable).number();
            const std::optional<double> after = variables.valueIn(hop.after.story, change.variable).number();
            History& history = histories_[change.variable];
            history.steps.push_back(step);
            history.spent += before && after ? std::max(0.0, *before - *after) : 0;
            if (history.formerValues.size() < (after ? 3 : 8)) {
                history.formerValues.insert(hop.before.story[change.variable]);
            }
        }
    }

    void putOff(std::span<const std::size_t> steps, std::size_t urgency) {
        Habits other = habits_;
        for (const std::size_t step : steps) {
            other.postponed.insert(steps_[step].act().deed());
            other.preferred.erase(steps_[step].act().deed());
        }
        byStep_.emplace(urgency, std::move(other));
    }

    void imagineFormerValues(const State& state, std::size_t now) {
        const std::set<std::string> maps = mapsWithinReach(model_, state);
        // What is on offer anyway is no reason for regret.
        std::unordered_set<std::uint64_t> known;
        while (offersSomethingNew(model_, state, wandering_.novelty, known)) {
        }
        for (const auto& [id, history] : histories_) {
            // The static analyser loses track of a structured binding that a lambda captures.
            const VariableId variable = id;
            if (!model_.readers.isReadOnAnyOf(variable, maps) ||
                !model_.readers.isReadBeyond(variable, steps_[history.steps[0]].site->name)) {
                continue;
            }
            const auto wouldHelp = [&](ValueId value) {
                State imagined = state;
                imagined.story = state.story.with(std::array{Change{variable, value}});
                return value != state.story[variable] &&
                       offersSomethingNew(model_, imagined, wandering_.novelty, known);
            };
            const double count = model_.lab.variables.valueIn(state.story, variable).number().value_or(0);
            std::vector<std::size_t> culprits = history.steps;
            if (history.spent > 0 &&
                wouldHelp(model_.lab.variables.set(variable, std::llround(count + history.spent)).value)) {
                std::erase_if(culprits, [this](std::size_t step) { return !steps_[step].result->spends; });
            } else if (std::ranges::none_of(history.formerValues, wouldHelp)) {
                continue;
            }
            for (std::size_t index = 0; culprits.size() > 1 && index < std::min(culprits.size(), mostPutOffSingly);
                 ++index) {
                putOff(std::span(culprits).subspan(culprits.size() - 1 - index, 1), now);
            }
            putOff(culprits, now);
        }
    }

    void addForgone() {
        std::unordered_set<std::uint64_t> seen;
        for (const auto& [step, hop] : wandering_.forgone) {
            const bool matters = hop.moves() || hop.after.scene != hop.before.scene ||
                                 hop.site->name == steps_[step].site->name || model_.mayMatter(*hop.site);
            if (!matters || !wandering_.novelty.isNew(hop) || model_.isShunned(hop.after.story) ||
                !seen.insert(hop.act().whole()).second) {
                continue;
            }
            Habits other = habits_;
            other.postponed.insert(steps_[step].act().deed());
            other.preferred.erase(steps_[step].act().deed());
            if (hop.meeting == steps_[step].meeting) {
                for (const Result& result : model_.ruleOf(hop.before, *hop.meeting).results) {
                    // Results that differ only by chance are one deed.
                    const Act act{hop.site->name, hop.meeting->tag, result.words, result.gist};
                    other.postponed.insert(act.deed() == hop.act().deed() ? act.whole() : act.deed());
                }
                other.postponed.erase(hop.act().deed());
                other.postponed.erase(hop.act().whole());
            }
            other.preferred.insert(hop.act().deed());
            byStep_.emplace(step, std::move(other));
        }
    }

    Model& model_;
    const Wandering& wandering_;
    const std::vector<Hop>& steps_;
    const Habits& habits_;
    std::map<VariableId, History> histories_;
    /// The later a regret is felt, the likelier it is to be what stopped the line.
    std::multimap<std::size_t, Habits> byStep_;
};

} // namespace

std::vector<Habits> regretsOf(Model& model, const Wandering& wandering, const Habits& habits) {
    return Regretter(model, wandering, habits).run();
}

} // namespace diorama::solver
