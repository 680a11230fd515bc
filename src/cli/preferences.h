#pragma once

#include "cli/launch.h"
#include "game/settings.h"
#include "platform/devices.h"

namespace diorama {

/// Keeps a player's settings in step with the disk and with the devices.
class Preferences {
public:
    /// With no folder, they are the usual ones and are not kept.
    Preferences(const GameDefinition& game, std::optional<std::filesystem::path> folder, Devices& devices,
                Messages& messages);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Stores and applies them, if they differ.
    void update(const Settings& settings);
    /// The settings with `control` on `action`, in place of what that had on the same device. An action that loses its
    /// only control this way gets the displaced ones, so that no menu becomes unreachable.
    [[nodiscard]] Settings rebound(Action action, const std::string& control) const;

private:
    void bind();

    const GameDefinition& game_;
    std::optional<std::filesystem::path> folder_;
    Devices& devices_;
    Messages& messages_;
    Settings settings_;
};

} // namespace diorama
