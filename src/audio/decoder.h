#pragma once

#include "audio/clip.h"

#include <expected>
#include <limits>
#include <string>
#include <string_view>

namespace diorama::audio {

/// The whole of a sound file, which is slow, or else a little more than `enoughSeconds` of it; never empty.
/// The error is a cause, without the file's name.
[[nodiscard]] std::expected<Clip, std::string> decodeSound(std::string_view bytes,
                                                           int enoughSeconds = std::numeric_limits<int>::max());

} // namespace diorama::audio
