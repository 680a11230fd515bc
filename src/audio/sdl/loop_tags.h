#pragma once

#include "audio/clip.h"

#include <expected>
#include <string>
#include <string_view>

namespace diorama::audio {

/// The loop that an Ogg or FLAC file's tags `LOOPSTART`, and `LOOPLENGTH` or `LOOPEND`, give; without them, all of it.
/// `rate` is that of the decoded frames. The error is a cause, without the file's name.
[[nodiscard]] std::expected<Loop, std::string> loopInTags(std::string_view bytes, int rate);

} // namespace diorama::audio
