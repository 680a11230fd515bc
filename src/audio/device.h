#pragma once

#include "audio/clip.h"

#include <functional>
#include <span>

namespace diorama::audio {

/// The loudspeakers, if there are any, and SDL_mixer made ready for `decodeSound`. SDL allows one at a time.
class Device {
public:
    /// `render` is called on a thread of its own.
    explicit Device(std::function<void(std::span<Frame>)> render);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    [[nodiscard]] bool isAudible() const { return isAudible_; }

private:
    std::function<void(std::span<Frame>)> render_;
    bool canDecode_ = false;
    bool isStarted_ = false;
    bool isAudible_ = false;
};

} // namespace diorama::audio
