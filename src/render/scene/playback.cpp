#include "render/scene/playback.h"

#include "render/clip_time.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

constexpr double fadeSeconds = 0.15;

} // namespace

void Playback::observe(const Look* look, const ShownClip& clip, const Cues& cues) {
    if (look == nullptr || look->model->animations.empty()) {
        *this = {};
        return;
    }
    if (cues.isFresh || model_ != look->model) {
        model_ = look->model;
        tracks_.clear();
    }
    if (tracks_.empty() || tracks_.back().animation != clip.animation || tracks_.back().startedAt != cues.startedAt) {
        // Someone who is first seen in the middle of a clip that plays once, as an old switch is, has finished it.
        const double length = clip.animation != nullptr ? clip.animation->seconds : 0;
        const double start = !tracks_.empty() || cues.startedAt ? 0 : length * (clip.loops ? cues.phase : 1);
        const double share = tracks_.empty() ? 1 : 0;
        tracks_.push_back({clip.animation, clip.loops, cues.startedAt, {start, start}, {share, share}});
    }

    for (Track& track : tracks_) {
        track.seconds = {track.seconds[1], track.seconds[1] + cues.seconds};
        track.share = {track.share[1], std::min(track.share[1] + cues.worldSeconds / fadeSeconds, 1.0)};
    }
    Track& newest = tracks_.back();
    newest.loops = clip.loops;
    if (cues.startedAt) {
        newest.seconds = {std::max(cues.secondsSinceStart - cues.worldSeconds, 0.0), cues.secondsSinceStart};
    }
    // Each track is whole within one fade, so only a few are ever left.
    while (tracks_.size() > 1 && tracks_[1].share[0] >= 1) {
        tracks_.erase(tracks_.begin());
    }
}

Pose Playback::poseOf(const Look& look, double between, double frameSeconds) const {
    if (model_ != look.model) {
        return {};
    }
    std::vector<PoseLayer> layers;
    layers.reserve(tracks_.size());
    for (const Track& track : tracks_) {
        const bool isAmbient = track.animation == look.animation && !track.startedAt;
        const double seconds = isAmbient ? frameSeconds : mix(track.seconds[0], track.seconds[1], between);
        const double share = mix(track.share[0], track.share[1], between);
        layers.push_back({track.animation,
                          track.loops && track.animation != nullptr ? timeInLoop(*track.animation, seconds) : seconds,
                          share * share * (3 - 2 * share)});
    }
    return {*model_, layers};
}

} // namespace diorama
