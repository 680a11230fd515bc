#include "player/preferences.h"

namespace diorama {
namespace {

std::vector<std::string> namesOfControls(const std::vector<Control>& controls) {
    std::vector<std::string> names(controls.size());
    std::ranges::transform(controls, names.begin(), [](Control control) { return nameOf(control); });
    return names;
}

} // namespace

Preferences::Preferences(const GameDefinition& game, Storage storage, Devices& devices, Messages& messages)
    : gamesOwn_(game.input), storage_(std::move(storage)), devices_(devices), messages_(messages) {
    if (storage_.folder) {
        Diagnostics diagnostics;
        settings_ = readSettings(*storage_.folder, diagnostics);
        messages_.report(diagnostics);
    }
    if (std::ranges::count(game.languages, settings_.language) == 0) {
        settings_.language.clear();
    }
    bind();
}

void Preferences::changeGame(const GameDefinition& game) {
    // Binding lets go of every key, which would stop a player in mid-stride.
    if (std::exchange(gamesOwn_, game.input) != game.input) {
        bind();
    }
}

void Preferences::update(const Settings& settings) {
    if (settings == settings_) {
        return;
    }
    const bool needsBinding = settings.bindings != settings_.bindings;
    settings_ = settings;
    if (needsBinding) {
        bind();
    }
    if (storage_.folder && !storage_.isReadOnly) {
        Diagnostics diagnostics;
        writeSettings(*storage_.folder, settings_, diagnostics);
        messages_.report(diagnostics);
    }
}

void Preferences::bind() {
    InputBindings bindings = gamesOwn_;
    for (std::size_t action = 0; action < bindings.size(); ++action) {
        bindings[action] = settings_.bindings[action] ? settings_.bindings[action] : bindings[action];
    }
    if (const auto bound = devices_.bind(bindings); !bound) {
        messages_.report({Severity::Warning, {}, "the saved controls are not used: " + bound.error()});
        settings_.bindings = {};
        // The game's own were checked when it was loaded.
        devices_.bind(gamesOwn_).value();
    }
}

Settings Preferences::rebound(Action action, const std::string& control) const {
    Settings settings = settings_;
    const auto chosen = findControl(control);
    if (!chosen) {
        return settings;
    }
    const auto isOnSameDevice = [&](Control other) { return other.device == chosen->device; };
    std::vector<Control> own = devices_.controlsOf(action);
    std::vector<Control> displaced;
    std::ranges::copy_if(own, std::back_inserter(displaced), isOnSameDevice);
    std::erase_if(own, isOnSameDevice);
    own.insert(own.begin(), *chosen);
    settings.bindings[static_cast<std::size_t>(action)] = namesOfControls(own);

    for (std::size_t other = 0; other < actionNames.size(); ++other) {
        std::vector<Control> theirs = devices_.controlsOf(static_cast<Action>(other));
        if (static_cast<Action>(other) != action && std::erase(theirs, *chosen) > 0) {
            if (std::ranges::none_of(theirs, isOnSameDevice)) {
                theirs.insert(theirs.begin(), displaced.begin(), displaced.end());
            }
            settings.bindings[other] = namesOfControls(theirs);
        }
    }
    return settings;
}

} // namespace diorama
