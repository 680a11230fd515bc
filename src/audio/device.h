#pragma once

#include "audio/clip.h"

#include <expected>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace diorama::audio {

/// The loudspeakers, if there are any, and the decoders. SDL allows one at a time.
class Device {
public:
    /// `render` is called on a thread of its own.
    explicit Device(std::function<void(std::span<Frame>)> render);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    [[nodiscard]] bool isAudible() const { return isAudible_; }

    /// The whole of a sound file; never empty. Slow, but holds up nothing else. For one thread at a time.
    /// The error is a cause, without the file's name.
    [[nodiscard]] std::expected<Clip, std::string> decode(std::string_view bytes) const;

private:
    std::function<void(std::span<Frame>)> render_;
    bool canDecode_ = false;
    bool isStarted_ = false;
    bool isAudible_ = false;
};

} // namespace diorama::audio
