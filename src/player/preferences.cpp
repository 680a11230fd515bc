#include "player/preferences.h"

namespace diorama {
namespace {

std::vector<std::string> namesOfControls(const std::vector<Control>& controls) {
    std::vector<std::string> names(controls.size());
    std::ranges::transform(controls, names.begin(), [](Control control) { return nameOf(control); });
    return names;
}

} // namespace

void checkBindings(const GameDefinition& game, Diagnostics& diagnostics) {
    for (const auto& entry : game.input) {
        if (const auto controls = mapControls({{entry}}, game.actions); !controls) {
            const auto own = game.ownActions.find(entry.first);
            diagnostics.error(own != game.ownActions.end() ? own->second.where : game.inputWhere, controls.error());
        }
    }
}

Preferences::Preferences(const GameDefinition& game, Storage storage, Devices& devices, Messages& messages)
    : gamesOwn_(game.input), actions_(game.actions), storage_(std::move(storage)), devices_(devices),
      messages_(messages) {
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
        actions_ = game.actions;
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
    InputBindings bindings = settings_.bindings;
    bindings.insert(gamesOwn_.begin(), gamesOwn_.end());
    if (const auto bound = devices_.bind(bindings, actions_); !bound) {
        messages_.report({Severity::Warning, {}, "the saved controls are not used: " + bound.error()});
        settings_.bindings = {};
        // The game's own were checked when it was loaded.
        devices_.bind(gamesOwn_, actions_).value();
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
    settings.bindings[actions_.nameOf(action)] = namesOfControls(own);

    for (std::size_t other = 0; other < actions_.names().size(); ++other) {
        std::vector<Control> theirs = devices_.controlsOf(static_cast<Action>(other));
        if (static_cast<Action>(other) != action && std::erase(theirs, *chosen) > 0) {
            if (std::ranges::none_of(theirs, isOnSameDevice)) {
                theirs.insert(theirs.begin(), displaced.begin(), displaced.end());
            }
            settings.bindings[actions_.names()[other]] = namesOfControls(theirs);
        }
    }
    return settings;
}

} // namespace diorama
