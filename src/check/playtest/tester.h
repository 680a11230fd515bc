#pragma once

#include "check/playtest/trial.h"
#include "check/search/search_space.h"

namespace diorama {

/// Plays a game as a person would, by input alone. After its first failure it does nothing more.
class Tester {
public:
    /// The input of each tick until it gives none.
    using Steering = std::function<std::optional<Input>()>;

    explicit Tester(Trial trial);

    void hold(const Input& input, int ticks);
    /// Also pushes the stick towards a point, wherever the camera looks.
    void hold(const Input& input, int ticks, Vec3 towards);
    /// For one tick, with a tick of nothing after it.
    void press(const Input& input);
    /// Waits until the player has control.
    void walkTo(const Goal& goal);
    /// Goes through a gate, into a zone or a gift, over a launcher, and up to anything else.
    void walkTo(EntityIndex entity);
    /// Walks up to it, faces it and presses `interact`.
    void use(EntityIndex entity);
    /// Presses on through dialogue and sits through scenes, until there is control, a choice, a menu or a battle.
    /// Returns what was said, a line each.
    std::string readOn();
    /// Reads on, and waits a while for a screen or a battle that offers nothing yet.
    void awaitChoices();
    /// The items of the list that takes input, or else the responses on offer.
    [[nodiscard]] std::vector<std::string> choices() const;
    void choose(std::size_t index);
    /// Returns false if no open list has a tab of that name.
    bool turnToTab(const std::string& name);
    /// Presses `switch` until that member of the party leads.
    void lead(const std::string& character);
    void restart();

    struct Snapshot {
        Trial::Snapshot trial;
        std::vector<LogEntry> log;
    };
    [[nodiscard]] Snapshot snapshot() const { return {trial_.snapshot(), log_}; }
    void restore(const Snapshot& snapshot) {
        trial_.restore(snapshot.trial);
        log_ = snapshot.log;
    }

    void fail(std::string message);

    [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }
    [[nodiscard]] const Trial& trial() const { return trial_; }
    [[nodiscard]] const World& world() const { return trial_.world(); }
    /// All since the start.
    [[nodiscard]] const std::vector<LogEntry>& log() const { return log_; }

private:
    void step(const Input& input);
    void noteError();
    [[nodiscard]] const OpenList* activeList() const { return trial_.playthrough().state().menu.activeList(); }
    void play(const Steering& steering);
    /// The game waits for the player to read, choose or fight.
    [[nodiscard]] bool isAsked() const;
    void waitForControl();
    /// Fails if there is no way. False if it was interrupted. A `gift` with nowhere to stand at it is taken in
    /// passing.
    bool travel(Goal goal, const std::string& name, std::optional<EntityIndex> gift = {});
    void cross(EntityIndex gate);
    void failInterrupted(const std::string& name);

    Trial trial_;
    std::vector<LogEntry> log_;
    std::optional<std::string> failure_;
    /// Over all restarts.
    std::int64_t ticks_ = 0;
};

} // namespace diorama
