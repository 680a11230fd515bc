#pragma once

#include "game/menus/menu.h"

/// Opens, steers and closes lists, whether a script or the engine fills them.
namespace diorama {

namespace lua {
class Call;
}

/// Puts a list on top of the others, and takes the `menu` lock for it. It stays shut if its source fails.
[[nodiscard]] std::expected<void, Diagnostic> openList(Runtime& runtime, OpenList list);
/// Makes a script's call open a list and wait for it. The call gives the chosen item and the tab if `givesChoice`.
void awaitList(Runtime& runtime, lua::Call& call, OpenList list, bool givesChoice);

/// Gives a tick's input to the active list, which there must be. Returns whether a press was used up.
bool steerList(Runtime& runtime, ActionSet pressed, const Pointing& pointing);
/// Gives the items' scripts their turn.
void stepLists(Runtime& runtime);
/// Closes the lists that are over, and those whose scripts have ended.
void settleLists(Runtime& runtime);
/// Tells the scripts which of them would wait for ever on the map. Call it when a screen or an action begins or ends.
void noteStillMap(Runtime& runtime);

/// Binds `ui.list`.
void bindLists(Runtime& runtime);
/// Calls the function `draw` of each list that has one.
void drawBehindLists(Runtime& runtime);

} // namespace diorama
