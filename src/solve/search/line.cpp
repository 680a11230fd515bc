#include "solve/search/line.h"

#include <algorithm>

namespace diorama::solver {
namespace {

/// An act that only changes counts is new as long as it says or does something else each time, but not for ever.
constexpr int mostNewCounts = 16;

std::uint64_t factOf(VariableId variable, ValueId value) {
    return (std::uint64_t{variable} << 32U) + value;
}

std::uint64_t factOfScene(SceneId scene) {
    return factOf(UINT32_MAX, scene);
}

} // namespace

bool hasBeenDone(const Model& model, const State& state, const Hop& step) {
    bool hasAny = false;
    for (const Change& change : step.result->changes) {
        const bool lasts = model.lab.variables[change.variable].persist == Persist::Save;
        if (lasts && !model.isCount(step.after.story, change.variable) &&
            !model.isPlaceOfBlock(*step.site, change.variable)) {
            if (state.story[change.variable] != change.value) {
                return false;
            }
            hasAny = true;
        }
    }
    return hasAny;
}

void Line::extend(std::span<const Hop> way) {
    std::ranges::copy_if(way, std::back_inserter(steps),
                         [&](const Hop& hop) { return !hop.isPassage() || &hop == &way.back(); });
}

bool Novelty::isNew(const Hop& hop) const {
    if (hop.isPassage()) {
        return false;
    }
    bool changesCount = false;
    for (const Change& change : hop.result->changes) {
        // A second key is as good as the first, so a count is new for the act that changes it and not for its value.
        if (model_->isCount(hop.after.story, change.variable) || model_->isPlaceOfBlock(*hop.site, change.variable)) {
            changesCount = true;
        } else if (!facts_.contains(factOf(change.variable, hop.after.story[change.variable]))) {
            return true;
        }
    }
    const auto times = timesDone_.find(hop.act().deed());
    const bool hasNewScene = hop.after.scene != hop.before.scene && !facts_.contains(factOfScene(hop.after.scene));
    return (hasNewScene || (changesCount && !acts_.contains(digestOf(hop.act().whole(), hop.result->heard)))) &&
           (times == timesDone_.end() || times->second < mostNewCounts);
}

void Novelty::add(const Hop& hop) {
    for (const Change& change : hop.result->changes) {
        facts_.insert({factOf(change.variable, hop.before.story[change.variable]),
                       factOf(change.variable, hop.after.story[change.variable])});
    }
    facts_.insert({factOfScene(hop.before.scene), factOfScene(hop.after.scene)});
    acts_.insert(digestOf(hop.act().whole(), hop.result->heard));
    ++timesDone_[hop.act().deed()];
}

Line follow(Model& model, const State& start, std::span<const Hop> plan) {
    Line line{start, {}, model.wins(start)};
    for (const Hop& step : plan) {
        const std::optional<std::vector<Hop>> way = line.wins ? std::nullopt : wayTo(model, line.end(), step.act());
        if (!way) {
            break;
        }
        line.extend(*way);
        line.wins = model.wins(line.end());
    }
    return line;
}

Line followLoosely(Model& model, const State& start, std::span<const Hop> plan) {
    Line line{start, {}, model.wins(start)};
    std::vector<const Hop*> left;
    std::ranges::transform(plan, std::back_inserter(left), [](const Hop& step) { return &step; });
    // Once a way has been looked for in vain, this holds all that can be got to until the next step is done.
    std::unordered_set<SiteName> offered;
    for (std::size_t stepsBefore = SIZE_MAX;
         !line.wins && std::exchange(stepsBefore, line.steps.size()) != line.steps.size();) {
        std::erase_if(left, [&](const Hop* step) {
            if (line.wins || (!offered.empty() && !offered.contains(step->site->name)) ||
                hasBeenDone(model, line.end(), *step)) {
                return false;
            }
            const std::optional<std::vector<Hop>> way = wayTo(model, line.end(), step->act());
            if (way) {
                line.extend(*way);
                line.wins = model.wins(line.end());
                offered.clear();
            } else if (offered.empty()) {
                std::ignore = wayTo(model, line.end(), {Readers::nobody}, &offered);
            }
            return way.has_value();
        });
    }
    return line;
}

Line shortened(Model& model, Line line, const std::function<bool(const Line&)>& serves) {
    const auto tryPlan = [&](std::size_t kept, std::span<const Hop> rest) {
        const Line tail = follow(model, kept == 0 ? line.start : line.steps[kept - 1].after, rest);
        if (tail.steps.size() > rest.size() || !serves(tail)) {
            return;
        }
        line.steps.resize(kept);
        line.steps.insert(line.steps.end(), tail.steps.begin(), tail.steps.end());
    };
    std::vector<Hop> mattering;
    std::ranges::copy_if(line.steps, std::back_inserter(mattering),
                         [&](const Hop& step) { return model.mayMatter(*step.site) || &step == &line.steps.back(); });
    tryPlan(0, mattering);
    for (std::size_t index = line.steps.size(); index-- > 0;) {
        if (index < line.steps.size()) {
            tryPlan(index, std::span(line.steps).subspan(index + 1));
        }
    }
    return line;
}

} // namespace diorama::solver
