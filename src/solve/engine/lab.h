#pragma once

#include "solve/engine/player.h"
#include "solve/engine/scenes.h"

namespace diorama::solver {

/// What something was seen to depend on.
struct Reads {
    std::set<VariableId> variables;
    /// It also depends on where the leader stood.
    bool includesStandpoint = false;
};

/// One way that doing something ends.
struct Result {
    enum class End { Free, Over, Hung };

    End end = End::Free;
    std::vector<Change> changes;
    SceneId scene = 0;
    /// Is where the leader has been taken, if anywhere.
    std::optional<AnchorId> at;
    /// The visit to the map has ended, and another has begun with this respawn point.
    std::optional<AnchorId> respawn;
    std::vector<Answer> answers;
    /// Is who must lead, if that matters.
    std::string leader;
    bool isRandom = false;
    /// Is a digest of the lines that were said.
    std::uint64_t heard = 0;

    // The model works these out.
    /// Is a digest of its effect, in which a count only rises or falls.
    std::uint64_t gist = 0;
    /// Is a digest of the answers and the leader.
    std::uint64_t words = 0;
    bool spends = false;
    /// It changes only what a timed switch will undo.
    bool isFleeting = false;
};

/// All that can come of doing something, for as long as what it reads stays the same.
struct Rule {
    std::vector<Result> results;
    Reads reads;
    /// Says why there may be other results, if there may.
    std::string doubt;
    /// The doubt is about a stretch that could not be played at all.
    bool isUnplayable = false;
};

/// A map as one story makes it.
struct Outlook {
    /// Has a digest of all that decides where the leader can get.
    std::uint64_t ground = 0;
    std::vector<bool> isOffered;
    Reads groundReads;
    /// Holds what decides whether each site is offered.
    std::vector<Reads> siteReads;
};

/// Finds out what things do, by doing them in the real engine from any story and watching what they read.
class Lab {
public:
    Lab(Playthrough played, Variables& names, Anchors& places, std::span<const Stretch> stretches);
    Lab(const Lab&) = delete;
    Lab& operator=(const Lab&) = delete;
    ~Lab() = default;

    [[nodiscard]] Rule run(SceneId scene, const Story& story, const Meeting& meeting);
    /// Also leaves the game's world ready to be charted: whatever does not shape the ground is there.
    [[nodiscard]] Outlook look(SceneId scene, const Story& story);
    [[nodiscard]] std::pair<bool, Reads> test(const Condition& condition, SceneId scene, const Story& story);
    /// Puts the game into that state, with the leader standing at the anchor if there is ground for it.
    void setUp(SceneId scene, const Story& story, std::optional<Anchor> at = std::nullopt);

    Playthrough game;
    Variables& variables;
    Anchors& anchors;

private:
    const Locals locals_;
    const StateWatch stateWatch_;

public:
    Scenes scenes;
    bool hasFought = false;
    bool hasDrawnLots = false;
    /// Counts the ticks that have been played.
    std::int64_t work = 0;

private:
    struct Attempt;

    void note(Access access, std::string_view name);
    void note(VariableId variable);
    /// Tests a condition, and notes what it reads.
    bool holdsNoting(const Condition& condition, bool otherwise = true);
    void notePresence(EntityIndex index);
    void lookAtEntity(const Scene& scene, EntityIndex index, Outlook& outlook, Hasher& ground);
    void attempt(const Attempt& how, Rule& rule);
    void prepare(const Attempt& how);
    void addResult(const Attempt& how, const Player& player, const Story& before, Result result, Rule& rule);
    void finishReads(SceneId scene, const Story& story, const Site& site, Rule& rule);
    void watchState(const Attempt& how, std::span<const std::pair<std::vector<Input>, std::uint64_t>> branches);

    Reads reads_;
    /// Holds the kinds of access that events and conversations have made in this run.
    std::set<Access> accesses_;
    /// Holds the entities that scripts have asked about.
    std::set<std::string> entitiesRead_;
    std::set<VariableId> readBesideBehaviors_;
    bool isTesting_ = false;
    /// Holds the seeds that have given each site a result of their own.
    std::map<SiteName, std::vector<std::uint64_t>> seeds_;
};

} // namespace diorama::solver
