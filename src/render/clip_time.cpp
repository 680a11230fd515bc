#include "render/clip_time.h"

#include <cmath>
#include <numeric>

namespace diorama {

const SpriteFrame& frameAt(const SpriteClip& clip, double seconds) {
    const auto add = [](double sum, const SpriteFrame& frame) { return sum + frame.seconds; };
    const double total = std::accumulate(clip.frames.begin(), clip.frames.end(), 0.0, add);
    double left = clip.loop && total > 0 ? std::fmod(seconds, total) : seconds;
    for (const SpriteFrame& frame : clip.frames) {
        left -= frame.seconds;
        if (left < 0) {
            return frame;
        }
    }
    return clip.frames.back();
}

double timeInLoop(const Animation& animation, double seconds) {
    return animation.seconds > 0 ? std::fmod(seconds, animation.seconds) : 0;
}

Pose loopedPose(const Model& model, const Animation& animation, double seconds) {
    return pose(model, animation, timeInLoop(animation, seconds));
}

} // namespace diorama
