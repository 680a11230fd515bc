#pragma once

#include "audio/clip.h"

#include <functional>
#include <span>

namespace diorama::audio {

/// The loudspeakers, if there are any.
class Device {
public:
    /// `render` is called on a thread of its own.
    explicit Device(std::function<void(std::span<Frame>)> render);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    [[nodiscard]] bool isAudible() const { return id_ != 0; }

private:
    std::function<void(std::span<Frame>)> render_;
    bool isStarted_ = false;
    /// SDL's number for it; 0 for none.
    std::uint32_t id_ = 0;
};

} // namespace diorama::audio
