#pragma once

#include "base/diagnostics.h"
#include "base/input.h"

#include <filesystem>

namespace diorama {

/// What a player chooses, and finds unchanged the next time.
struct Settings {
    static constexpr int loudest = 10;
    static constexpr int usualTextSpeed = 45;
    static constexpr int largestTextSize = 200;

    int masterVolume = 8;
    int musicVolume = 8;
    int soundVolume = loudest;
    /// Characters a second.
    int textSpeed = usualTextSpeed;
    /// In percent, from 100 to `largestTextSize`. This and the next two change only what is drawn.
    int textSize = 100;
    /// Panels are plain and opaque, and text on them is black on white or white on black.
    bool highContrast = false;
    /// Nothing shakes, flashes or flickers.
    bool calmEffects = false;
    /// Empty for the game's first.
    std::string language;
    InputBindings bindings;

    // No game can tell what the rest are: they act on the input before it is recorded, or on what is shown.
    bool fullScreen = false;
    bool vsync = true;
    /// The percentage of the window's width and height at which the world is drawn.
    int renderScale = 100;
    bool invertsCameraX = false;
    bool invertsCameraY = false;
    /// These two are percentages.
    int cameraSpeed = 100;
    int gameSpeed = 100;
    /// One press starts an ability that is otherwise held, and the next ends it.
    bool togglesHolds = false;

    bool operator==(const Settings&) const = default;
};

/// From a game's folder of saves. A file that cannot be used gives a warning and the defaults.
[[nodiscard]] Settings readSettings(const std::filesystem::path& folder, Diagnostics& diagnostics);
void writeSettings(const std::filesystem::path& folder, const Settings& settings, Diagnostics& diagnostics);

} // namespace diorama
