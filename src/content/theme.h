#pragma once

#include "content/atmosphere.h"
#include "content/sprite.h"

namespace diorama {

enum class DialogueStyle { Bubble, Box };
constexpr auto namesOf(DialogueStyle) {
    return spelled("bubble", "box");
}

/// What the interface's text is written on: an image cut into nine slices, or a plain shape.
struct PanelStyle {
    ImageRef image;
    /// An image's is never more than leaves a pixel between its rims.
    std::optional<double> border;
    double scale = 1;
    std::optional<Color> color;
    std::optional<Color> borderColor;
    double radius = 10;
};

/// How a game's interface looks. Each field is explained in its key table.
struct Theme {
    /// The two values of `typingSound` that name no sound.
    static constexpr std::string_view voices = "voices";
    static constexpr std::string_view silence = "none";

    DialogueStyle dialogue = DialogueStyle::Bubble;
    int dialogueRows = 3;
    double portraitSize = 128;
    std::optional<PanelStyle> panel;
    std::optional<Color> textColor;
    std::optional<Color> accentColor;
    std::shared_ptr<const Sprite> cursor;
    std::optional<TextureFilter> filter;
    double textScale = 1;
    Reference typingSound{std::string(voices)};
    bool prompts = true;
    bool notices = true;
    bool curtains = true;
    std::optional<Color> curtainColor;
    std::optional<Transition> battleTransition;
    ImageRef battleBackdrop;
};

} // namespace diorama
