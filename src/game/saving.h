#pragma once

#include "game/session.h"

/// When a play-through is saved, and where it will go on.
namespace diorama {

void useSavePoint(Session& session, EntityIndex index, const Interaction& interaction);

/// Writes the pending saves, unless a lock is held.
void writeDueSaves(Session& session);

} // namespace diorama
