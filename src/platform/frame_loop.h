#pragma once

#include "platform/window.h"

#include <functional>

namespace diorama {

/// Calls `frame` with the seconds since its last call, and shows what it drew, until it returns false.
void runFrames(Window& window, const std::function<bool(double seconds)>& frame);

} // namespace diorama
