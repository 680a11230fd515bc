#pragma once

#include "audio/clip.h"

#include <expected>
#include <string>
#include <string_view>

namespace diorama::audio {

/// The whole of a sound file; never empty. Slow, and for one thread at a time.
/// The error is a cause, without the file's name.
[[nodiscard]] std::expected<Clip, std::string> decodeSound(std::string_view bytes);

} // namespace diorama::audio
