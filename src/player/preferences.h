#pragma once

#include "content/game_definition.h"
#include "game/settings.h"
#include "platform/devices.h"
#include "player/messages.h"

namespace diorama {

/// Reports the keys and buttons that a game names, and that do not exist.
void checkBindings(const GameDefinition& game, Diagnostics& diagnostics);

/// Keeps a player's settings in step with the disk and with the devices.
class Preferences {
public:
    struct Storage {
        /// With none, the settings are the usual ones and are not kept.
        std::optional<std::filesystem::path> folder;
        bool isReadOnly = false;
    };

    Preferences(const GameDefinition& game, Storage storage, Devices& devices, Messages& messages);

    /// Goes on with another version of the game.
    void changeGame(const GameDefinition& game);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Stores and applies them, if they differ.
    void update(const Settings& settings);
    /// The settings with `control` on `action`, in place of what that had on the same device. An action that loses its
    /// only control this way gets the displaced ones, so that no menu becomes unreachable.
    [[nodiscard]] Settings rebound(Action action, const std::string& control) const;

private:
    void bind();

    InputBindings gamesOwn_;
    ActionList actions_;
    Storage storage_;
    Devices& devices_;
    Messages& messages_;
    Settings settings_;
};

} // namespace diorama
