#pragma once

#include "content/game_definition.h"
#include "content/translation/catalog.h"

namespace diorama {

/// The engine's own words, in the order of `engineTexts`.
enum class Phrase {
    Back,
    NoItems,
    Controls,
    PressAKey,
    Saved,
    Talk,
    Take,
    Use,
    Open,
    Save,
    Fight,
    Select,
    Up,
    Down,
    Left,
    Right,
    Jump,
    Interact,
    Cancel,
    Ability,
    Ability2,
    Switch,
    Menu,
    CenterCamera,
};

inline constexpr auto engineTexts =
    spelled("Back", "Nothing yet", "Controls", "Press a key or a button", "Saved", "Talk", "Take", "Use", "Open",
            "Save", "Fight", "Select", "Up", "Down", "Left", "Right", "Jump", "Interact", "Cancel", "Ability",
            "Second ability", "Switch leader", "Menu", "Centre camera");
static_assert(engineTexts.size() == static_cast<std::size_t>(Phrase::CenterCamera) + 1);

/// Everything that a player reads, in one language. Copying it is cheap.
class Texts {
public:
    /// Reads locale/LANGUAGE.po; the game's first language needs none. What "fr_CA" lacks comes from "fr", and a
    /// language that the game lacks gives way to the closest that it has. Nothing if it reported an error.
    [[nodiscard]] static std::optional<Texts> load(const GameDefinition& game, const std::string& language,
                                                   Diagnostics& diagnostics);

    [[nodiscard]] const std::string& language() const { return language_; }
    [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
    [[nodiscard]] std::string operator()(std::string_view text) const { return catalog_->translate("", text); }
    [[nodiscard]] std::string operator()(Phrase phrase) const {
        return (*this)(engineTexts[static_cast<std::size_t>(phrase)]);
    }
    /// Falls back on the entry with no context, which is what a translator who has never seen the ids writes.
    [[nodiscard]] std::optional<std::string> find(std::string_view context, std::string_view text) const;

private:
    std::string language_;
    std::shared_ptr<const Catalog> catalog_ = std::make_shared<const Catalog>();
};

} // namespace diorama
