#pragma once

#include "game/playthrough.h"

namespace diorama {

/// The state as `diorama run` prints it, on one line, with `log` as its log.
[[nodiscard]] std::string stateJson(const Playthrough& playthrough, std::span<const LogEntry> log);

} // namespace diorama
