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

    [[nodiscard]] bool isAudible() const;
    /// Moves to the system's usual device if this one has been unplugged, or if there was none and now there is one.
    /// It may wait for `render` to return.
    void reconnect();

private:
    void open();

    std::function<void(std::span<Frame>)> render_;
    bool isStarted_ = false;
    /// SDL's number for it; 0 for none.
    std::uint32_t id_ = 0;
    /// Each failure can print a sound library's complaints, so it stops trying until the list of devices changes.
    int triesLeft_ = 0;
    int devicesListed_ = 0;
    /// In SDL's milliseconds.
    std::uint64_t nextTry_ = 0;
};

} // namespace diorama::audio
