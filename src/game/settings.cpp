#include "game/settings.h"

#include "base/files.h"
#include "base/safe_file.h"
#include "content/json_value.h"

#include <nlohmann/json.hpp>

namespace diorama {
namespace {

/// Not ".json", which is for the slots beside it.
constexpr const char* fileName = "player.settings";

Settings settingsIn(const JsonValue& file) {
    Settings settings;
    const auto read = [&](const char* key, int& value, int least, int most) {
        value = static_cast<int>(std::clamp<double>(file[key].number(value), least, most));
    };
    read("master_volume", settings.masterVolume, 0, Settings::loudest);
    read("music_volume", settings.musicVolume, 0, Settings::loudest);
    read("sound_volume", settings.soundVolume, 0, Settings::loudest);
    read("text_speed", settings.textSpeed, 1, 1000);
    settings.language = file["language"].text();
    for (std::size_t action = 0; action < actionNames.size(); ++action) {
        if (const JsonValue& bound = file["input"][actionNames[action]]) {
            std::vector<std::string>& names = settings.bindings[action].emplace();
            for (const JsonValue& name : bound.items()) {
                names.emplace_back(name.text());
            }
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
    nlohmann::json file{{"master_volume", settings.masterVolume},
                        {"music_volume", settings.musicVolume},
                        {"sound_volume", settings.soundVolume},
                        {"text_speed", settings.textSpeed},
                        {"language", settings.language}};
    for (std::size_t action = 0; action < actionNames.size(); ++action) {
        if (settings.bindings[action]) {
            file["input"][actionNames[action]] = *settings.bindings[action];
        }
    }
    const std::filesystem::path path = folder / fileName;
    if (const auto written =
            replaceFile(path, file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
        !written) {
        diagnostics.warning({path}, "the settings could not be kept: " + written.error());
    }
}

} // namespace diorama
