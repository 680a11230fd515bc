#include "solve/model/model.h"

#include "base/text.h"
#include "solve/engine/acts.h"
#include "world/travel.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::solver {
namespace {

/// Setting the real engine up costs about as much as this many ticks.
constexpr int workOfRun = 50;

/// Returns whether a change is one that a timed switch will undo.
bool isFleeting(const Lab& lab, const Site& site, SceneId scene, const Change& change) {
    const Variable& variable = lab.variables[change.variable];
    const EntityDefinition& own = *lab.scenes[scene].snapshot.state().world.entities[site.entity].definition;
    return site.isTimed &&
           (variable.kind == Variable::Kind::Flag ? variable.name == own.flag : variable.owner.id == own.id);
}

} // namespace

bool Hop::moves() const {
    return site == nullptr || result->at || site->isTimed || site->way == Site::Way::Fall ||
           (meeting->landing && site->way != Site::Way::Push);
}

bool Hop::isPassage() const {
    if (site == nullptr) {
        return true;
    }
    return moves() && (result->changes.empty() || result->isFleeting) && before.scene != 0 &&
           result->end == Result::End::Free &&
           (result->scene == before.scene || result->respawn || site->way == Site::Way::Fall);
}

Model::Model(Lab& used, Condition goal, SearchOptions search, std::function<void()> checksIn)
    : lab(used), checkIn(std::move(checksIn)), goal_(std::move(goal)), search_(std::move(search)) {
    search_.onProgress = [this](double) { checkIn(); };
}

void Model::doubt(const std::string& text, const std::string& unplayableMap) {
    doubts.insert(text);
    allDoubts.try_emplace(text, unplayableMap);
}

const std::pair<bool, std::size_t>& Model::testGoal(const State& state) {
    if (const auto* known = goalMemo_.find(lab.variables, state.story)) {
        return *known;
    }
    const auto [isMet, reads] = lab.test(goal_, state.scene, state.story);
    readers.add(reads, Readers::nobody, "");
    return goalMemo_.add({isMet, reads.variables.size()}, reads, lab.variables, state.story);
}

bool Model::wins(const State& state) {
    return testGoal(state).first;
}

std::size_t Model::goalReads(const State& state) {
    return testGoal(state).second;
}

Model::OfScene& Model::ofScene(SceneId scene) {
    while (scenes_.size() <= scene) {
        const std::size_t sites = lab.scenes[static_cast<SceneId>(scenes_.size())].sites.size();
        scenes_.emplace_back().rules.resize(sites);
    }
    return scenes_[scene];
}

Layout& Model::layoutOf(const State& state) {
    OfScene& own = ofScene(state.scene);
    if (Layout* const* known = own.layouts.find(lab.variables, state.story)) {
        return **known;
    }
    work_ += workOfRun;
    const Scene& scene = lab.scenes[state.scene];
    const Outlook outlook = lab.look(state.scene, state.story);
    Reads reads = outlook.groundReads;
    readers.add(reads, Readers::nobody, scene.map().id);
    for (std::size_t number = 0; number < scene.sites.size(); ++number) {
        readers.add(outlook.siteReads[number], scene.sites[number].name, scene.map().id);
        reads.variables.insert(outlook.siteReads[number].variables.begin(), outlook.siteReads[number].variables.end());
    }
    std::vector<SiteName> names;
    std::ranges::transform(scene.sites, std::back_inserter(names), &Site::name);
    Chart& chart = charts_
                       .try_emplace(digestOf(outlook.ground, names), lab.game.world(), lab.game.scripts(), scene.sites,
                                    lab.anchors, chartMemories_)
                       .first->second;
    const std::vector<char> isOffered(outlook.isOffered.begin(), outlook.isOffered.end());
    Layout& layout =
        own.byOutlook.try_emplace(digestOf(outlook.ground, isOffered), chart, outlook.isOffered).first->second;
    return *own.layouts.add(&layout, reads, lab.variables, state.story);
}

const Area& Model::areaOf(const State& state) {
    if (state.scene == 0 || state.end != Result::End::Free) {
        return state.end == Result::End::Free ? opening_ : nowhere_;
    }
    Layout& layout = layoutOf(state);
    const std::int64_t workBefore = layout.chart.work;
    const Area& area = layout.areaOf(state.at, search_);
    work_ += (layout.chart.work - workBefore) / 8;
    if (layout.chart.sheets[area.sheet].wasCutShort) {
        doubt("the search of " + inQuotes(mapOf(state)) +
                  " stopped at its limit; fence the player in, or split the map",
              mapOf(state));
    }
    return area;
}

Rule Model::vouchFor(const State& state, const Stretch& stretch) {
    Rule rule;
    Variables& variables = lab.variables;
    bool isReady = true;
    for (const Change& need : stretch.needs) {
        const Value& has = variables.valueIn(state.story, need.variable);
        const Value& wanted = variables[need.variable].values[need.value];
        const bool isItem = variables[need.variable].kind == Variable::Kind::Item;
        isReady = isReady && (isItem ? has.number() >= wanted.number() : has == wanted);
        rule.reads.variables.insert(need.variable);
    }
    if (!isReady) {
        return rule;
    }
    Result result{.at = lab.anchors.idOf(stretch.end)};
    for (const Change& change : stretch.changes) {
        rule.reads.variables.insert(change.variable);
        if (change.added != 0 || state.story[change.variable] != change.value) {
            result.changes.push_back(change);
        }
    }
    lab.setUp(state.scene, state.story);
    if (stretch.lastMap != stretch.map) {
        depart(lab.game.world(), {stretch.lastMap}, {});
        Player(lab.game).leave();
        result.respawn = result.at;
    }
    putParty(lab.game.world(), stretch.end);
    result.scene = lab.scenes.present();
    rule.results.push_back(std::move(result));
    return rule;
}

/// Works out what the searches need to know of each result, and drops those that do nothing.
void Model::describe(const State& state, const Site& site, const Meeting& meeting, Rule& rule) {
    std::erase_if(rule.results, [&](const Result& it) {
        return it.changes.empty() && !it.at && it.scene == state.scene && !site.isStop &&
               site.way != Site::Way::Enter && it.end == Result::End::Free;
    });
    if (meeting.aim && !meeting.isMischief && !rule.results.empty()) {
        tripped.emplace(site.map, lab.scenes[state.scene].snapshot.state().world.entities[meeting.tag].definition->id);
    }
    habits_.resize(std::max<std::size_t>(habits_.size(), site.name + 1));
    Habit& habit = habits_[site.name];
    for (Result& result : rule.results) {
        Hasher gist;
        gist.add(digestOf(lab.scenes[result.scene].map().id, result.end));
        for (const Change& change : result.changes) {
            const std::optional<double> before = lab.variables.valueIn(state.story, change.variable).number();
            const std::optional<double> after = lab.variables[change.variable].values[change.value].number();
            const bool falls = change.added != 0 ? change.added < 0 : after && before && *after < *before;
            const bool isExact = !after && !isPlaceOfBlock(site, change.variable);
            gist.add(digestOf(change.variable, isExact ? change.value : ValueId{falls}));
            result.spends = result.spends || falls;
            habit.writes.insert(change.variable);
        }
        result.isFleeting = std::ranges::all_of(
            result.changes, [&](const Change& it) { return isFleeting(lab, site, state.scene, it); });
        result.gist = gist.digest();
        result.words = digestOf(result.answers, result.leader);
        habit.moves = habit.moves || result.at || result.scene != state.scene || result.end != Result::End::Free;
    }
    for (const VariableId variable : rule.reads.variables) {
        if (lab.variables[variable].isAmbient && site.way != Site::Way::Menu) {
            rule.doubt = fmt::format("{} on {} depends on {}, which changes by itself", inQuotes(site.id),
                                     inQuotes(site.map), inQuotes(lab.variables[variable].name));
        }
    }
    if (site.way == Site::Way::OwnAbility && meeting.aim && habit.moves) {
        rule.doubt = fmt::format("the ability {} was aimed only at entities, and may lead further", inQuotes(site.id));
    }
    if (lab.scenes.hasOverflowed(site.map)) {
        rule.doubt = fmt::format("scripts change {}, or their own locals, in more ways than were told apart",
                                 inQuotes(site.map));
    }
}

const Rule& Model::ruleOf(const State& state, const Meeting& meeting) {
    const Site& site = siteOf(state, meeting);
    if (site.way == Site::Way::Fall) {
        return fall_;
    }
    Memo<Rule>& memo = ofScene(state.scene).rules[meeting.site];
    const std::uint64_t standpoint = (std::uint64_t{meeting.from} << 32U) + meeting.aim.value_or(0);
    const Rule* rule = memo.find(lab.variables, state.story, standpoint);
    if (rule == nullptr) {
        checkIn();
        work_ += workOfRun;
        Rule learnt =
            site.stretch != nullptr ? vouchFor(state, *site.stretch) : lab.run(state.scene, state.story, meeting);
        describe(state, site, meeting, learnt);
        readers.add(learnt.reads, site.name, site.map);
        const Reads reads = learnt.reads;
        rule = &memo.add(std::move(learnt), reads, lab.variables, state.story, standpoint);
    }
    if (!rule->doubt.empty()) {
        doubt(rule->doubt, rule->isUnplayable ? site.map : "");
    }
    return *rule;
}

Hop Model::hop(const State& state, const Meeting& meeting, const Result& result) {
    const Site& site = siteOf(state, meeting);
    Hop hop{&site, &meeting, &result, state, state};
    State& next = hop.after;
    if (site.way == Site::Way::Fall) {
        next.at = state.respawn;
        return hop;
    }
    if (result.respawn && state.scene != 0) {
        const MapDefinition& left = lab.scenes[state.scene].map();
        next.story = lab.variables.afterLeaving(next.story, left.id, left.area != lab.scenes[result.scene].map().area);
    }
    if (!result.changes.empty()) {
        std::vector<Change> changes = result.changes;
        for (Change& change : changes) {
            if (change.added != 0) {
                const double count = *lab.variables.valueIn(state.story, change.variable).number() + change.added;
                change = lab.variables.set(change.variable, static_cast<int>(std::clamp(count, 0.0, 1e9)));
            }
        }
        next.story = next.story.with(changes);
    }
    next.scene = result.scene;
    const bool needsNoWalk = isBegunByInput(site) && site.entity == 0 && !meeting.aim;
    next.at = result.at.value_or(meeting.landing.value_or(needsNoWalk ? state.at : meeting.from));
    next.respawn = result.respawn.value_or(state.respawn);
    next.end = result.end;
    return hop;
}

std::uint64_t Model::keyOf(const State& state) {
    const Area& area = areaOf(state);
    return digestOf(state.story.digest(), state.scene, state.end, area.anchor,
                    area.hasRespawnPoint ? 0 : state.respawn);
}

bool Model::mayMove(const Site& site) const {
    using enum Site::Way;
    return site.isStop || site.isTimed || site.way == Pass || site.way == Enter || site.way == Fall ||
           (site.name < habits_.size() && habits_[site.name].moves);
}

bool Model::mayMatter(const Site& site) const {
    return site.name >= habits_.size() || habits_[site.name].moves ||
           std::ranges::any_of(habits_[site.name].writes,
                               [&](VariableId it) { return readers.isReadBeyond(it, site.name); });
}

bool Model::isShunned(const Story& story) const {
    return std::ranges::any_of(lab.variables.shunned, [&](VariableId variable) { return story[variable] != 0; });
}

} // namespace diorama::solver
