#pragma once

#include "audio/clip.h"

#include <expected>
#include <limits>
#include <string>
#include <string_view>

namespace diorama::audio {

/// A sound file's frames, at the rate at which they were recorded.
struct Recorded {
    Clip clip;
    int rate = framesPerSecond;
    /// As the file itself marks it, which may be beyond its end. The error is a cause, without the file's name.
    std::expected<Loop, std::string> loop;
};

/// The whole of a sound file, which is slow, or else a little more than `enoughSeconds` of it; never empty.
/// The error is a cause, without the file's name.
[[nodiscard]] std::expected<Recorded, std::string> decodeRecorded(std::string_view bytes,
                                                                  int enoughSeconds = std::numeric_limits<int>::max());

/// The same frames, at `framesPerSecond`.
[[nodiscard]] std::expected<Clip, std::string> decodeSound(std::string_view bytes,
                                                           int enoughSeconds = std::numeric_limits<int>::max());

} // namespace diorama::audio
