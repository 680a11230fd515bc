#include "game/settings.h"

#include "base/files.h"
#include "base/safe_file.h"
#include "content/json_value.h"

#include <nlohmann/json.hpp>

namespace diorama {
namespace {

/// Not ".json", which is for the slots beside it.
constexpr const char* fileName = "player.settings";

struct StoredNumber {
    const char* key;
    int Settings::* member;
    int least;
    int most;
};

constexpr auto storedNumbers = std::to_array<StoredNumber>({
    {"master_volume", &Settings::masterVolume, 0, Settings::loudest},
    {"music_volume", &Settings::musicVolume, 0, Settings::loudest},
    {"sound_volume", &Settings::soundVolume, 0, Settings::loudest},
    {"text_speed", &Settings::textSpeed, 1, 1000},
    {"text_size", &Settings::textSize, 100, Settings::largestTextSize},
    {"render_scale", &Settings::renderScale, 25, 100},
    {"camera_speed", &Settings::cameraSpeed, 25, 100},
    {"game_speed", &Settings::gameSpeed, 50, 200},
});

constexpr auto storedSwitches = std::to_array<std::pair<const char*, bool Settings::*>>({
    {"high_contrast", &Settings::highContrast},
    {"calm_effects", &Settings::calmEffects},
    {"full_screen", &Settings::fullScreen},
    {"vsync", &Settings::vsync},
    {"invert_camera_x", &Settings::invertsCameraX},
    {"invert_camera_y", &Settings::invertsCameraY},
    {"toggle_holds", &Settings::togglesHolds},
});

Settings settingsIn(const JsonValue& file) {
    Settings settings;
    for (const auto& [key, member, least, most] : storedNumbers) {
        settings.*member = static_cast<int>(std::clamp<double>(file[key].number(settings.*member), least, most));
    }
    for (const auto& [key, member] : storedSwitches) {
        settings.*member = file[key].flag(settings.*member);
    }
    settings.language = file["language"].text();
    for (const JsonValue* bound : file["input"].members()) {
        std::vector<std::string>& names = settings.bindings[std::string(bound->key())];
        for (const JsonValue& name : bound->items()) {
            names.emplace_back(name.text());
        }
    }
    return settings;
}

} // namespace

Settings readSettings(const std::filesystem::path& folder, Diagnostics& diagnostics) {
    const std::filesystem::path path = folder / fileName;
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
        return {};
    }
    const auto text = readTextFile(path, path);
    const auto settings = text ? readJson(*text, path, settingsIn) : std::unexpected(text.error());
    if (!settings) {
        diagnostics.warning(settings.error().where,
                            "these settings are damaged, so the usual ones are used: " + settings.error().message);
    }
    return settings.value_or(Settings());
}

void writeSettings(const std::filesystem::path& folder, const Settings& settings, Diagnostics& diagnostics) {
    nlohmann::json file{{"language", settings.language}};
    for (const StoredNumber& number : storedNumbers) {
        file[number.key] = settings.*number.member;
    }
    for (const auto& [key, member] : storedSwitches) {
        file[key] = settings.*member;
    }
    for (const auto& [action, names] : settings.bindings) {
        file["input"][action] = names;
    }
    const std::filesystem::path path = folder / fileName;
    if (const auto written =
            replaceFile(path, file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
        !written) {
        diagnostics.warning({path}, "the settings could not be kept: " + written.error());
    }
}

} // namespace diorama
