#include "solve/search/tour.h"

#include <algorithm>

namespace diorama::solver {
namespace {

using Turn = Tour::Turn;

/// Is how much a way may change besides where the party is.
enum class Leeway { None, Some, Any };

bool isWithin(Leeway leeway, const Hop& hop) {
    return hop.isPassage() || (leeway != Leeway::None && hop.moves() && (leeway == Leeway::Any || !hop.result->spends));
}

std::optional<std::vector<Hop>> wayBack(Model& model, const State& from, const State& to, Leeway leeway) {
    const std::string& map = model.mapOf(to);
    const auto isThere = [&](const Tour& tour) {
        const Area& area = *tour.here().area;
        return area.layout != nullptr && model.mapOf(tour.here().state()) == map && area.layout->holds(area, to.at);
    };
    const Tour tour(model, from,
                    {[&](const Site& site, const Meeting& meeting) {
                         return model.mayMove(site) && !meeting.isMischief &&
                                (!site.isLastResort() || site.way == Site::Way::Fall || leeway == Leeway::Any);
                     },
                     [&](const Hop& hop, const Tour&) { return isWithin(leeway, hop) ? Turn::Pass : Turn::Ignore; },
                     [&](const Tour& it) { return isThere(it) ? Turn::Stop : Turn::Pass; }});
    return tour.wasStopped ? std::optional(tour.pathTo(tour.current)) : std::nullopt;
}

/// Returns the result that does what the act did, or else the one that has the same answers.
const Result* resultLike(const Act& act, const Rule& rule) {
    const auto best = std::ranges::min_element(
        rule.results, {}, [&](const Result& it) { return std::pair(it.gist != act.gist, it.words != act.words); });
    return best != rule.results.end() && (best->gist == act.gist || best->words == act.words) ? &*best : nullptr;
}

} // namespace

Tour::Tour(Model& model, const State& start, const Guide& guide) : model_(model) {
    offer({.after = start});
    for (; current < nodes.size(); ++current) {
        if (current % 256 == 0) {
            model.checkIn();
        }
        const Turn turn = guide.arrive ? guide.arrive(*this) : Turn::Pass;
        if (turn == Turn::Stop || (turn == Turn::Pass && !tryMeetings(guide))) {
            wasStopped = true;
            return;
        }
    }
}

void Tour::offer(Hop via) {
    const Area& area = model_.areaOf(via.after);
    if (seen_.insert(&area).second) {
        via.after.respawn = area.hasRespawnPoint ? area.anchor : via.after.respawn;
        nodes.push_back({std::move(via), &area, current});
    }
}

bool Tour::tryMeetings(const Guide& guide) {
    const State& state = here().state();
    for (const Meeting& meeting : here().area->meetings) {
        const Site& site = model_.siteOf(state, meeting);
        if (!guide.tries(site, meeting) || model_.barred.contains(site.name)) {
            continue;
        }
        const Rule& own = model_.ruleOf(state, meeting);
        for (const Result& result : own.results) {
            Hop hop = model_.hop(state, meeting, result);
            rule = &own;
            const Turn turn = model_.isShunned(hop.after.story) ? Turn::Ignore : guide.judge(hop, *this);
            if (turn == Turn::Stop) {
                return false;
            }
            // Each thing that is used up makes new areas of the old, so the ways through several would never end.
            if (turn == Turn::Pass &&
                (hop.isPassage() || passed_.insert(digestOf(hop.act().whole(), meeting.landing)).second)) {
                offer(std::move(hop));
            }
        }
    }
    for (const Border* border : here().area->waysOut) {
        Hop walk{.before = state, .after = state};
        walk.before.at = border->from;
        walk.after.at = border->to;
        offer(std::move(walk));
    }
    return true;
}

std::vector<Hop> Tour::pathTo(std::size_t node) const {
    std::vector<Hop> path;
    for (; node != 0; node = nodes[node].parent) {
        path.push_back(nodes[node].via);
    }
    std::ranges::reverse(path);
    return path;
}

bool canReturn(Model& model, const State& from, const State& to) {
    return to.scene != 0 && wayBack(model, from, to, Leeway::Some);
}

std::optional<std::vector<Hop>> wayTo(Model& model, const State& from, const State& to) {
    std::optional<std::vector<Hop>> way = wayBack(model, from, to, Leeway::None);
    return way ? way : wayBack(model, from, to, Leeway::Any);
}

std::optional<std::vector<Hop>> wayTo(Model& model, const State& from, const Act& act,
                                      std::unordered_set<SiteName>* offered) {
    bool hasHeldBack = true;
    for (const Leeway leeway : {Leeway::None, Leeway::Some, Leeway::Any}) {
        if (!std::exchange(hasHeldBack, false)) {
            break;
        }
        std::optional<Hop> found;
        const auto isWanted = [&](const Site& site, const Meeting& meeting) {
            return site.name == act.site && meeting.tag == act.tag;
        };
        const auto tries = [&](const Site& site, const Meeting& meeting) {
            if (offered != nullptr) {
                offered->insert(site.name);
            }
            const bool mayServe = model.mayMove(site) && !meeting.isMischief;
            const bool isTooSoon = site.isLastResort() && leeway != Leeway::Any;
            hasHeldBack = hasHeldBack || (mayServe && isTooSoon);
            return isWanted(site, meeting) || (mayServe && !isTooSoon);
        };
        const auto judge = [&](const Hop& hop, const Tour& tour) {
            if (isWanted(*hop.site, *hop.meeting) && hop.result == resultLike(act, *tour.rule)) {
                found = hop;
                return Turn::Stop;
            }
            hasHeldBack = hasHeldBack || (hop.moves() && !isWithin(leeway, hop));
            return isWithin(leeway, hop) ? Turn::Pass : Turn::Ignore;
        };
        if (const Tour tour(model, from, {tries, judge}); found) {
            std::vector<Hop> way = tour.pathTo(tour.current);
            way.push_back(std::move(*found));
            return way;
        }
    }
    return std::nullopt;
}

} // namespace diorama::solver
