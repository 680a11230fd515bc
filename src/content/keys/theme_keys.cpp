#include "content/keys/finish_keys.h"
#include "content/keys/tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace diorama {

const KeyTable& keysOf(Tag<PanelStyle>) {
    using T = PanelStyle;
    static const KeyTable table{
        "game.toml: theme.panel",
        {key("image", &T::image, "Is cut into nine slices: the corners keep their size, and the rest is stretched."),
         key("border", &T::border,
             "The width of the image's rim in its pixels, by default a third of it. With no image, the width of the "
             "line round the panel, by default 3.")
             .range(0, 1000),
         key("scale", &T::scale, "Enlarges the image's rim, as pixel art needs.").range(0.05, 16),
         key("color", &T::color, "Fills a panel that has no image. With an image, give the colour of its middle."),
         key("border_color", &T::borderColor, "The colour of the line round the panel. Default: `text_color`."),
         key("radius", &T::radius, "Rounds the corners of a panel that has no image.").range(0, 1000)}};
    return table;
}

void readValue(Reader& reader, const Key& key, const Node& node, PanelStyle& into) {
    reader.readTable(node, key.name, keysOf(Tag<PanelStyle>{}), &into);
    if (!into.image) {
        return;
    }
    const double side = std::min(into.image->width, into.image->height);
    if (into.border && 2 * *into.border > side) {
        reader.diagnostics.warning(
            node.find("border")->where,
            fmt::format("two rims of {} pixels do not fit in {}, which is {} by {}; make the border narrower",
                        *into.border, inQuotes(into.image->name), into.image->width, into.image->height));
    }
    into.border = std::floor(std::min(into.border.value_or(side / 3), std::max(side - 1, 0.0) / 2));
}

const KeyTable& keysOf(Tag<Theme>) {
    using T = Theme;
    static const KeyTable table{
        "game.toml: theme",
        {key("dialogue", &T::dialogue, "A bubble points at its speaker, and a box lies along the bottom."),
         key("dialogue_rows", &T::dialogueRows, "The rows of text in the box. It grows for a line that needs more.")
             .range(1, 8),
         key("portrait_size", &T::portraitSize,
             "The room for a portrait, on a screen 720 high. A large one rises above the box.")
             .range(32, 480),
         key("panel", &T::panel, "What all text is written on. Default: cut paper."),
         key("text_color", &T::textColor, "Default: dark on a light panel, and light on a dark one."),
         key("accent_color", &T::accentColor, "The colour of the selection, bold text, names and bars."),
         key("cursor", &T::cursor, "Points at the selection from its left. Default: a triangle."),
         key("filter", &T::filter,
             R"("nearest" keeps the interface's pictures sharp. Default: that for a PNG of up to 128 pixels a side.)"),
         key("text_scale", &T::textScale, "Enlarges or shrinks all text with its panels, to suit a font.")
             .range(0.7, 1.5),
         key("typing_sound", &T::typingSound,
             R"(The name of a sound that plays as dialogue is typed, or "none". "voices" bleeps at a pitch for each speaker.)"),
         key("prompts", &T::prompts, "Whether a key and a verb show over what can be used."),
         key("notices", &T::notices, "Whether items found, places' names and the leader's abilities are announced."),
         key("curtains", &T::curtains, "Whether curtains hang round the title and a battle."),
         key("curtain_color", &T::curtainColor, R"(Also colours the transition "curtain". Default: red.)"),
         key("battle_transition", &T::battleTransition,
             R"(How a battle begins and ends. Default: "curtain", or "fade" without `curtains`.)"),
         key("battle_backdrop", &T::battleBackdrop, "Fills the window behind a battle. Default: a painted stage.")}};
    return table;
}

} // namespace diorama
