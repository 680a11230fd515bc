#pragma once

#include "game/session.h"

namespace diorama {

/// Starts the events, interactions, battles and hooks that the world has asked for.
void answerRequests(Session& session);

} // namespace diorama
