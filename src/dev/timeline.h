#pragma once

#include "base/ticks.h"
#include "dev/console.h"
#include "dev/origin.h"

#include <deque>
#include <stdexcept>

namespace diorama {

/// An origin that opened once will not open again: something has tampered with the temporary copy of its files.
struct CopyLost : std::runtime_error {
    using runtime_error::runtime_error;
};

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
///
/// A Lua machine cannot be copied, and a snapshot without it would lose locals and waiting coroutines. So going back is
/// replaying. To keep that quick however long the play has been, a few spare play-throughs follow the present at a
/// distance, and one of them takes over.
class Timeline {
public:
    /// How far behind the furthest tick it can go.
    static constexpr std::int64_t reach = std::int64_t{60} * ticksPerSecond;

    /// `print` takes what the present's scripts print, but not what they print again in a replay.
    explicit Timeline(std::function<void(std::string_view)> print) : print_(std::move(print)) {}
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    /// Hooks for opening an origin that is to be given to `begin`.
    [[nodiscard]] HostHooks hooks();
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
    /// Makes at most that many steps with the spares. Returns whether they need more.
    bool prepare(int mostSteps);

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
        /// Tells it from one that took its place.
        int number = 0;
    };
    struct Spare {
        Playthrough playthrough;
        int stretch = 0;
    };

    [[nodiscard]] Stretch& stretchAt(std::int64_t tick);
    [[nodiscard]] Playthrough reopen(Stretch& stretch);
    void replayStep(Playthrough& playthrough, const Stretch& stretch);
    [[nodiscard]] Playthrough replayTo(std::int64_t tick);
    void forgetAfter(std::int64_t tick);
    void noteRest();

    std::function<void(std::string_view)> print_;
    bool isReplaying_ = false;
    std::deque<Stretch> stretches_;
    int stretchCount_ = 0;
    std::optional<Playthrough> present_;
    /// The move that the next step will complete.
    PlayedTick next_;
    std::int64_t furthest_ = 0;
    std::int64_t stepsReplayed_ = 0;
    std::vector<Spare> spares_;
    /// Null, or from the present's stretch.
    std::shared_ptr<const Bookmark> lastRest_;
};

} // namespace diorama
