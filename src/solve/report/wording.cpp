#include "solve/report/wording.h"

#include "base/text.h"
#include "check/search/survey.h"
#include "world/types/entity_rules.h"

#include <fmt/format.h>

#include <algorithm>

namespace diorama::solver {
namespace {

using Way = Site::Way;

const World& worldOf(const Model& model, const State& state) {
    return model.lab.scenes[state.scene].snapshot.state().world;
}

double countChange(const Model& model, const Hop& hop, VariableId variable) {
    const Variables& variables = model.lab.variables;
    return variables.valueIn(hop.after.story, variable).number().value_or(0) -
           variables.valueIn(hop.before.story, variable).number().value_or(0);
}

std::string deedOf(const Model& model, const Hop& hop) {
    const Site& site = *hop.site;
    const std::string it = inQuotes(site.id);
    const EntityDefinition& definition = *worldOf(model, hop.before).entities[site.entity].definition;
    const auto spent = std::ranges::find_if(hop.result->changes, [&](const Change& change) {
        return model.lab.variables[change.variable].kind == Variable::Kind::Item &&
               countChange(model, hop, change.variable) < 0;
    });
    std::vector<std::string> answers;
    for (const Answer& answer : hop.result->answers) {
        if (answer.kind == Answer::Kind::Item) {
            answers.push_back(inQuotes(answer.text));
        }
    }
    const std::string given = fmt::format("{}", fmt::join(answers, " and then "));
    if (spent != hop.result->changes.end() && site.entity != 0) {
        return fmt::format("{} is used on {}{}", inQuotes(model.lab.variables[spent->variable].name), it,
                           answers.empty() ? "" : " (" + given + ')');
    }
    if (!answers.empty()) {
        return "the player answers " + given + (site.id.empty() ? "" : " to " + it);
    }
    switch (site.way) {
    case Way::Begin:
        return "the game begins";
    case Way::Use:
        return (definition.as<Actor>() != nullptr ? "the player talks to " : "the player uses ") + it;
    case Way::Touch:
        return (definition.as<Gift>() != nullptr ? "the player picks up " : "the player sets off ") + it;
    case Way::Pass:
    case Way::Enter:
        return "the player goes through " + it;
    case Way::Hit:
        return "the player hits " + it;
    case Way::Push:
        return it + " is pushed to " + pointText(model.lab.anchors[*hop.meeting->aim].feet);
    case Way::Fight:
        return "the player beats " + it;
    case Way::BeSeen:
        return it + " sees the player";
    case Way::Linger:
        return "the player waits near " + inQuotes(subjectOf(model, hop).id);
    case Way::Fall:
        return "the player falls";
    case Way::Crumble:
        return it + " crumbles behind the player";
    case Way::Menu:
        return "the player opens the menu";
    case Way::Vouched:
        return "the playtest " + it + " is played";
    default:
        return "the player uses " + it;
    }
}

/// Names the first step of the plan that the best line from the dead end does not make.
std::string lossIn(const Model& model, const DeadEnd& deadEnd, const Line& plan) {
    const Line& best = deadEnd.verdict.line;
    std::set<std::pair<SiteName, std::uint64_t>> done;
    for (const Line* line : {&deadEnd.line, &best}) {
        for (const Hop& step : line->steps) {
            done.emplace(step.site->name, step.result->gist);
        }
    }
    const Hop& culprit = deadEnd.culprit;
    const auto lost = std::ranges::find_if(plan.steps, [&](const Hop& step) {
        return !done.contains({step.site->name, step.result->gist}) && step.site->entity != 0 &&
               (culprit.site == nullptr || step.act().whole() != culprit.act().whole()) &&
               !hasBeenDone(model, best.end(), step);
    });
    if (lost == plan.steps.end()) {
        return "the goal can no longer be reached";
    }
    const std::string it = inQuotes(lost->site->id) +
                           (lost->site->map != model.mapOf(culprit.before) ? " in " + inQuotes(lost->site->map) : "");
    const std::vector<std::string> gains = gainsOf(model, *lost);
    if (culprit.site != nullptr && culprit.site->name == lost->site->name && !gains.empty()) {
        return it + " can no longer give " + inQuotes(gains.front());
    }
    if (!deadEnd.verdict.sitesMet.contains(lost->site->name)) {
        return "nothing leads to " + it;
    }
    if (lost->site->way == Way::Pass ||
        (lost->result->spends &&
         worldOf(model, lost->before).entities[lost->site->entity].definition->as<Actor>() == nullptr)) {
        return "nothing opens " + it;
    }
    return gains.empty() ? it + " no longer does what the goal needs" : it + " never gives " + inQuotes(gains.front());
}

} // namespace

EntityOnMap subjectOf(const Model& model, const Hop& hop) {
    const World& world = worldOf(model, hop.before);
    const auto named = [&](const Entity& it) {
        return EntityOnMap{model.mapOf(hop.before), it.definition->id, it.definition->where};
    };
    if (hop.site != nullptr && hop.site->entity != 0) {
        return named(world.entities[hop.site->entity]);
    }
    if (hop.site != nullptr && (hop.site->way == Way::Begin || !hop.site->id.empty())) {
        return {model.mapOf(hop.before), hop.site->id, {}};
    }
    const Capsule from{model.lab.anchors[hop.before.at].feet, 0.5, 2};
    const Capsule to = from.at(model.lab.anchors[hop.after.at].feet);
    const std::span<const Entity> entities = std::span(world.entities).first(world.firstFollower()).subspan(1);
    const auto nearest = std::ranges::min_element(entities, {}, [&](const Entity& it) {
        const bool carries = it.definition->as<Launcher>() != nullptr || it.definition->as<Junction>() != nullptr;
        return carries && it.distanceTo(from) < 3 ? it.distanceTo(from) - 100 : it.distanceTo(to);
    });
    return nearest != entities.end() ? named(*nearest) : EntityOnMap{model.mapOf(hop.before), "", {}};
}

std::string clauseFor(const Model& model, const Hop& hop) {
    const std::string where = " in " + inQuotes(model.mapOf(hop.before));
    if (hop.site != nullptr) {
        return deedOf(model, hop) + where;
    }
    const std::string landmark = subjectOf(model, hop).id;
    return fmt::format("the player goes from {} to {}{}{}", pointText(model.lab.anchors[hop.before.at].feet),
                       pointText(model.lab.anchors[hop.after.at].feet),
                       landmark.empty() ? "" : ", by " + inQuotes(landmark), where);
}

std::string sentenceFor(const Model& model, const DeadEnd& deadEnd, const Line& plan) {
    const bool hangs = deadEnd.culprit.after.end == Result::End::Hung;
    return fmt::format("After {}, {}.", clauseFor(model, deadEnd.culprit),
                       hangs ? "control never comes back" : lossIn(model, deadEnd, plan));
}

std::vector<std::string> gainsOf(const Model& model, const Hop& hop) {
    std::vector<std::string> gains;
    for (const Change& change : hop.result->changes) {
        const Variable& variable = model.lab.variables[change.variable];
        if (variable.kind != Variable::Kind::Entity && countChange(model, hop, change.variable) >= 0 &&
            model.readers.isAskedForBeyond(change.variable, hop.site->name)) {
            gains.push_back(variable.name);
        }
    }
    return gains;
}

} // namespace diorama::solver
