#pragma once

#include "game/menus/menu.h"

namespace diorama {

/// The list that `ui.settings` opens. Scripts cannot read the settings, so no setting but the language and the speed of
/// text changes what they do.
[[nodiscard]] OpenList settingsList();

/// The words in it that are no `Phrase`, for translators.
[[nodiscard]] std::vector<std::string_view> settingsTexts();

} // namespace diorama
