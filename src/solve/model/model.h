#pragma once

#include "solve/model/layout.h"
#include "solve/model/memo.h"
#include "solve/model/readers.h"

namespace diorama::solver {

/// A moment at which the player has control.
struct State {
    Story story;
    SceneId scene = 0;
    AnchorId at = 0;
    AnchorId respawn = 0;
    /// Is not `Free` if in fact the game is over, or control never comes back.
    Result::End end = Result::End::Free;
};

/// Names one thing to do, so that it can be known again in another state.
struct Act {
    SiteName site = 0;
    std::uint32_t tag = 0;
    std::uint64_t words = 0;
    std::uint64_t gist = 0;

    /// Is the same whatever comes of it.
    [[nodiscard]] std::uint64_t deed() const { return digestOf(site, tag, words); }
    [[nodiscard]] std::uint64_t whole() const { return digestOf(site, tag, words, gist); }
};

/// An act with what it leads from and to. One with no site is a walk that cannot be walked back.
struct Hop {
    const Site* site = nullptr;
    const Meeting* meeting = nullptr;
    const Result* result = nullptr;
    State before;
    State after;

    [[nodiscard]] Act act() const { return {site->name, meeting->tag, result->words, result->gist}; }
    [[nodiscard]] bool moves() const;
    /// It only takes the party somewhere.
    [[nodiscard]] bool isPassage() const;
};

/// Says what a game would do in any state. It learns that from the real engine, the first time that it is asked.
class Model {
public:
    /// `checksIn` is called often, and may throw to end the search.
    Model(Lab& used, Condition goal, SearchOptions search, std::function<void()> checksIn);

    [[nodiscard]] State start() const { return {lab.scenes[0].story}; }
    [[nodiscard]] bool wins(const State& state);
    [[nodiscard]] std::size_t goalReads(const State& state);
    const Area& areaOf(const State& state);
    const Rule& ruleOf(const State& state, const Meeting& meeting);
    [[nodiscard]] const Site& siteOf(const State& state, const Meeting& meeting) const {
        return lab.scenes[state.scene].sites[meeting.site];
    }
    [[nodiscard]] const std::string& mapOf(const State& state) const { return lab.scenes[state.scene].map().id; }
    [[nodiscard]] Hop hop(const State& state, const Meeting& meeting, const Result& result);
    /// Is the same for two states with one future.
    [[nodiscard]] std::uint64_t keyOf(const State& state);

    /// These two go by what the site has been seen to do so far.
    [[nodiscard]] bool mayMove(const Site& site) const;
    [[nodiscard]] bool mayMatter(const Site& site) const;
    [[nodiscard]] bool isShunned(const Story& story) const;
    [[nodiscard]] bool isCount(const Story& story, VariableId variable) const {
        return lab.variables.valueIn(story, variable).number().has_value();
    }
    /// Where exactly a pushed block comes to rest is new each time, as a count is.
    [[nodiscard]] bool isPlaceOfBlock(const Site& site, VariableId variable) const {
        return site.way == Site::Way::Push && lab.variables[variable].owner.id == site.id;
    }
    /// Its `onProgress` checks in.
    [[nodiscard]] const SearchOptions& search() const { return search_; }
    /// Grows with the time that has been spent in the real engine, but is the same on every run.
    [[nodiscard]] std::int64_t work() const { return work_ + lab.work; }

    Lab& lab;
    Readers readers{lab.variables};
    std::function<void()> checkIn;
    /// Holds the sites that no replay could get to.
    std::set<SiteName> barred;
    /// Holds the map and the id of each plate that a block can be pushed onto, and each switch that a script's ability
    /// trips.
    std::set<std::pair<std::string, std::string>> tripped;
    /// Some count has been taken to be high enough.
    bool hasCounted = false;
    /// Gathers, until it is cleared, the reasons why what has been asked may not be the whole truth.
    std::set<std::string> doubts;
    /// Holds all the doubts that there have been. The map is given for those about a stretch that cannot be played.
    ById<std::string> allDoubts;

private:
    struct OfScene {
        Memo<Layout*> layouts;
        std::map<std::uint64_t, Layout> byOutlook;
        std::vector<Memo<Rule>> rules;
    };
    struct Habit {
        std::set<VariableId> writes;
        bool moves = false;
    };

    OfScene& ofScene(SceneId scene);
    Layout& layoutOf(const State& state);
    const std::pair<bool, std::size_t>& testGoal(const State& state);
    Rule vouchFor(const State& state, const Stretch& stretch);
    void describe(const State& state, const Site& site, const Meeting& meeting, Rule& rule);
    void doubt(const std::string& text, const std::string& unplayableMap = {});

    Condition goal_;
    SearchOptions search_;
    Memo<std::pair<bool, std::size_t>> goalMemo_;
    std::deque<OfScene> scenes_;
    std::map<std::uint64_t, ChartMemory> chartMemories_;
    std::map<std::uint64_t, Chart> charts_;
    std::vector<Habit> habits_;
    const Area opening_{.meetings = {{}}};
    const Area nowhere_{};
    const Rule fall_{{{}}};
    std::int64_t work_ = 0;
};

} // namespace diorama::solver
