#pragma once

#include "content/pose.h"
#include "world/acts.h"

namespace diorama {

/// Plays the animations of one entity's model, and fades from each to the next.
class Playback {
public:
    struct Cues {
        /// How far the clip has run in this tick.
        double seconds = 0;
        /// How far the world has run in this tick, which fades go by.
        double worldSeconds = 0;
        /// Where a loop that no script plays begins, as a share of it, so that a crowd is not in step.
        double phase = 0;
        /// For a script's clip: the tick on which it was started, and the seconds since.
        std::optional<std::int64_t> startedAt;
        double secondsSinceStart = 0;
        /// Nothing that went before should show.
        bool isFresh = false;
    };

    /// Call after every tick. `look` may be null.
    void observe(const Look* look, const ShownClip& clip, const Cues& cues);
    /// `between` runs from the tick before to the last one. A look's own `animation` goes by `frameSeconds`.
    [[nodiscard]] Pose poseOf(const Look& look, double between, double frameSeconds) const;

private:
    struct Track {
        /// Null for the rest pose.
        const Animation* animation = nullptr;
        bool loops = true;
        std::optional<std::int64_t> startedAt;
        /// Each as it was a tick ago, and as it is.
        std::array<double, 2> seconds{};
        std::array<double, 2> share{};
    };

    /// Owns the animations of the tracks.
    std::shared_ptr<const Model> model_;
    /// The last is fading in over the others, or is alone.
    std::vector<Track> tracks_;
};

} // namespace diorama
