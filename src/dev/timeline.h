#pragma once

#include "base/ticks.h"
#include "dev/console.h"
#include "dev/origin.h"

#include <deque>

namespace diorama {

/// What was done from one tick to the next, and how things stood before it.
struct PlayedTick {
    /// Lines from the console, which run before the step.
    std::vector<std::string> commands;
    Input input;
    bool wasAtRest = false;
    /// A hash of the words in the text box; 0 with none.
    std::uint64_t words = 0;
};

[[nodiscard]] std::uint64_t wordsOnScreen(const Playthrough& playthrough);

/// A play-through and its past, to which it can go back exactly.
/// It keeps a snapshot of about every second, and the input between them.
class Timeline {
public:
    /// How far behind the furthest tick it can go.
    static constexpr std::int64_t reach = std::int64_t{60} * ticksPerSecond;

    /// `print` takes what the present's scripts print, but not what they print again in a replay.
    explicit Timeline(std::function<void(std::string_view)> print) : print_(std::move(print)) {}
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Returns a host for opening an origin that is to be given to `begin`.
    [[nodiscard]] Host host();
    /// Goes on with a play-through that was just opened from `origin`, in place of all that followed its tick.
    void begin(Origin origin, Playthrough opened);

    [[nodiscard]] bool hasBegun() const { return present_.has_value(); }
    [[nodiscard]] Playthrough& present() { return *present_; }
    [[nodiscard]] const Playthrough& present() const { return *present_; }
    /// That of the present.
    [[nodiscard]] const Origin& origin() const { return stretches_.back().origin; }

    void step(const Input& input);
    Command run(const std::string& line);

    [[nodiscard]] std::int64_t earliest() const;
    /// To just after that step, which must be between the earliest and the present. What followed is forgotten.
    /// Returns the number of steps that it took.
    std::int64_t rewind(std::int64_t tick);

    /// A way to the present that starts at rest: from the last such moment, or else from the present's origin.
    struct Approach {
        Origin origin;
        /// The last has commands alone, and no step.
        std::vector<PlayedTick> moves;
    };
    [[nodiscard]] Approach approach();

private:
    /// Play from one origin on.
    struct Stretch {
        Origin origin;
        std::deque<PlayedTick> moves;
        /// The first is of the origin's tick, and the rest are within reach or nearly so.
        std::deque<Playthrough::Snapshot> snapshots;
    };

    /// Takes the present to a tick of a stretch. Returns the number of steps that it took.
    std::int64_t goTo(const Stretch& stretch, std::int64_t tick);
    void keepSnapshot();
    void forgetAfter(std::int64_t tick);
    void noteRest();

    std::function<void(std::string_view)> print_;
    bool isReplaying_ = false;
    std::deque<Stretch> stretches_;
    std::optional<Playthrough> present_;
    /// The move that the next step will complete.
    PlayedTick next_;
    std::int64_t furthest_ = 0;
    /// Null, or from the present's stretch.
    std::shared_ptr<const Bookmark> lastRest_;
};

} // namespace diorama
