#pragma once

#include "game/runtime.h"

namespace diorama {

/// Starts the events, interactions, battles and hooks that the world has asked for.
void answerRequests(Runtime& runtime);

} // namespace diorama
