#pragma once

#include "audio/clip.h"

#include <map>
#include <string>
#include <string_view>

namespace diorama::audio {

/// One for each of `builtInSoundNames`.
[[nodiscard]] std::map<std::string, Clip> makeBuiltInSounds();

inline constexpr int bleepsPerSecond = 16;

/// One syllable of a voice. The speaker's name picks its pitch, and `syllable` a step of a little tune around that.
[[nodiscard]] Clip makeBleep(std::string_view speaker, unsigned syllable);

} // namespace diorama::audio
