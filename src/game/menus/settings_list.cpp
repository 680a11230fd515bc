#include "game/menus/settings_list.h"

#include "dialogue/key_tags.h"
#include "game/language_names.h"
#include "game/menus/lists.h"
#include "game/menus/screens.h"
#include "game/runtime.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

/// The first tab's items are in the order that recordings of them rely on, so a new setting goes on another.
enum class SettingsTab { General, Display, Camera, Accessibility };
constexpr auto namesOf(SettingsTab) {
    return spelled("General", "Display", "Camera", "Accessibility");
}

/// A setting that is on or off, or else a percentage that takes one of some steps.
struct Choice {
    SettingsTab tab;
    std::string_view label;
    std::string_view help;
    bool Settings::* flag = nullptr;
    int Settings::* percentage = nullptr;
    std::vector<int> steps;
};

const std::vector<Choice>& settingsChoices() {
    using enum SettingsTab;
    static const std::vector<Choice> choices{
        {Display, "Full screen", "", &Settings::fullScreen},
        {Display, "Vsync", "Waits for the screen, so that the picture does not tear.", &Settings::vsync},
        {Display,
         "Render scale",
         "Lower is faster. Text stays sharp.",
         nullptr,
         &Settings::renderScale,
         {25, 50, 75, 100}},
        {Camera, "Invert left and right", "", &Settings::invertsCameraX},
        {Camera, "Invert up and down", "", &Settings::invertsCameraY},
        {Camera, "Camera speed", "", nullptr, &Settings::cameraSpeed, {25, 50, 75, 100}},
        {Accessibility, "Text size", "", nullptr, &Settings::textSize, {100, 125, 150, 175, Settings::largestTextSize}},
        {Accessibility, "High contrast", "", &Settings::highContrast},
        {Accessibility, "Calm effects", "Nothing shakes or flashes.", &Settings::calmEffects},
        {Accessibility, "Game speed", "", nullptr, &Settings::gameSpeed, {50, 60, 70, 80, 90, 100, 150, 200}},
        {Accessibility, "Toggle abilities", "Press once to start and again to stop, with no holding.",
         &Settings::togglesHolds},
    };
    return choices;
}

constexpr auto volumes = std::to_array<std::pair<std::string_view, int Settings::*>>(
    {{"Volume", &Settings::masterVolume}, {"Music", &Settings::musicVolume}, {"Sounds", &Settings::soundVolume}});
constexpr std::array textSpeeds{20, Settings::usualTextSpeed, 90, 1000};
constexpr auto textSpeedNames = spelled("Slow", "Normal", "Fast", "Instant");
constexpr auto switchNames = spelled("Off", "On");
constexpr std::string_view settingsTitle = "Settings";
constexpr std::string_view textSpeedLabel = "Text speed";
constexpr std::string_view languageLabel = "Language";
constexpr std::string_view resetLabel = "Reset to defaults";

dialogue::RichText plainWords(std::string_view text) {
    return dialogue::plainLine(std::string(text)).text;
}

/// Returns the place of the first step that is at least `value`, or else of the last.
std::size_t placeAmong(std::span<const int> steps, int value) {
    return std::min<std::size_t>(std::ranges::lower_bound(steps, value) - steps.begin(), steps.size() - 1);
}

int nextAmong(std::span<const int> steps, int value, int by) {
    return steps[(placeAmong(steps, value) + steps.size() + by) % steps.size()];
}

ListItem itemOf(const Choice& choice, const Runtime& runtime) {
    const Texts& texts = runtime.state.texts;
    const Settings& settings = runtime.host.settings;
    const std::string value = choice.flag != nullptr ? texts(switchNames[settings.*choice.flag ? 1 : 0])
                                                     : fmt::format("{}%", settings.*choice.percentage);
    return {.text = plainWords(texts(choice.label)),
            .detail = plainWords(value),
            .help = plainWords(choice.help.empty() ? "" : texts(choice.help)),
            .adjust = [&choice](Runtime& now, int by) {
                Settings& changed = now.host.settings;
                if (choice.flag != nullptr) {
                    changed.*choice.flag = !(changed.*choice.flag);
                } else {
                    changed.*choice.percentage = nextAmong(choice.steps, changed.*choice.percentage, by);
                }
            }};
}

void changeTextSpeed(Runtime& runtime, int by) {
    runtime.host.settings.textSpeed = runtime.state.textSpeed = nextAmong(textSpeeds, runtime.state.textSpeed, by);
}

void changeLanguage(Runtime& runtime, int by) {
    GameState& state = runtime.state;
    const std::vector<std::string>& languages = state.world.game->languages;
    const std::size_t index = std::ranges::find(languages, state.texts.language()) - languages.begin();
    Diagnostics diagnostics;
    if (auto texts = Texts::load(*state.world.game, languages[(index + languages.size() + by) % languages.size()],
                                 diagnostics)) {
        state.texts = std::move(*texts);
        runtime.host.settings.language = state.texts.language();
        if (state.menu.isPaused()) {
            // The scripts' own entries were named in the language before.
            gatherMenuEntries(runtime);
        }
    }
    state.world.reports.forward(diagnostics);
}

ListPage controlsPage(const Runtime& runtime, std::size_t /*tab*/) {
    const Texts& texts = runtime.state.texts;
    ListPage page{texts(Phrase::Controls)};
    const GameDefinition& game = *runtime.state.world.game;
    for (std::size_t index = 0; index < game.actions.names().size(); ++index) {
        const std::string& id = game.actions.names()[index];
        const std::string name = index < actionNames.size()
                                     ? texts(static_cast<Phrase>(static_cast<std::size_t>(Phrase::Up) + index))
                                     : texts(game.ownActions.at(id).name);
        page.items.push_back({.text = plainWords(name),
                              .detail = dialogue::readKeyTags(fmt::format("[key={}]", id), game.actions).value(),
                              .run = [action = static_cast<Action>(index)](Runtime& now, OpenList&) {
                                  now.state.hostRequests.rebind = action;
                              }});
    }
    page.items.push_back({.text = plainWords(texts(resetLabel)),
                          .run = [](Runtime& now, OpenList&) { now.host.settings.bindings = {}; }});
    page.items.push_back({plainWords(texts(Phrase::Back))});
    return page;
}

void openControls(Runtime& runtime, OpenList& settings) {
    openList(runtime, {.source = controlsPage, .layout = {.dims = true}, .owner = settings.owner, .isAwaited = false})
        .value();
}

std::vector<ListItem> generalItems(const Runtime& runtime) {
    const Texts& texts = runtime.state.texts;
    std::vector<ListItem> items;
    items.reserve(volumes.size());
    for (const auto& [label, member] : volumes) {
        items.push_back({.text = plainWords(texts(label)),
                         .bar = static_cast<double>(runtime.host.settings.*member) / Settings::loudest,
                         .adjust = [volume = member](Runtime& now, int by) {
                             int& level = now.host.settings.*volume;
                             level = std::clamp(level + by, 0, Settings::loudest);
                         }});
    }
    items.push_back({.text = plainWords(texts(textSpeedLabel)),
                     .detail = plainWords(texts(textSpeedNames[placeAmong(textSpeeds, runtime.state.textSpeed)])),
                     .adjust = changeTextSpeed});
    if (runtime.state.world.game->languages.size() > 1) {
        items.push_back({.text = plainWords(texts(languageLabel)),
                         .detail = plainWords(languageName(texts.language())),
                         .adjust = changeLanguage});
    }
    items.push_back({.text = plainWords(texts(Phrase::Controls)), .run = openControls});
    return items;
}

ListPage settingsPage(const Runtime& runtime, std::size_t index) {
    const Texts& texts = runtime.state.texts;
    const auto tab = static_cast<SettingsTab>(index);
    ListPage page{
        texts(settingsTitle), {}, tab == SettingsTab::General ? generalItems(runtime) : std::vector<ListItem>()};
    for (const std::string_view name : namesOf(tab)) {
        page.tabs.push_back(texts(name));
    }
    for (const Choice& choice : settingsChoices()) {
        if (choice.tab == tab && (choice.flag != &Settings::vsync || runtime.host.canSetVsync)) {
            page.items.push_back(itemOf(choice, runtime));
        }
    }
    page.items.push_back({plainWords(texts(Phrase::Back))});
    return page;
}

} // namespace

OpenList settingsList() {
    return {.source = settingsPage, .layout = {.rows = 7, .leastWidth = 720, .dims = true}, .isLive = true};
}

std::vector<std::string_view> settingsTexts() {
    std::vector<std::string_view> texts{settingsTitle, textSpeedLabel, languageLabel, resetLabel};
    const auto add = [&](const auto& some) { texts.insert(texts.end(), some.begin(), some.end()); };
    add(namesOf(SettingsTab{}));
    add(textSpeedNames);
    add(switchNames);
    for (const auto& [label, member] : volumes) {
        texts.push_back(label);
    }
    for (const Choice& choice : settingsChoices()) {
        add(std::array{choice.label, choice.help});
    }
    return texts;
}

} // namespace diorama
