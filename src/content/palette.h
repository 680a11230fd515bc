#pragma once

#include "content/theme.h"

namespace diorama {

/// The colours of the interface. With no theme, it is cut from cream paper and lettered in brown ink.
struct Palette {
    /// The inside of a panel. For a panel that is an image, it is a colour on which `ink` can be read.
    Color paper = Color::hex(0xfff6e0);
    /// Troughs of bars, and other things that are let into a panel.
    Color shadedPaper = Color::hex(0xecdab4);
    Color ink = Color::hex(0x33231a);
    /// Details, and what cannot be chosen.
    Color faintInk = Color::hex(0x7a6250);
    /// Lies behind the selected row.
    Color highlight = Color::hex(0xffd873);
    Color accent = Color::hex(0xc4473a);
    Color shadedAccent = Color::hex(0x96302c);
    /// Text on the accent.
    Color onAccent = paper;
    Color keyFace = Color::hex(0xffffff);
    Color keySide = Color::hex(0xc9b38c);

    /// Works out whatever the theme leaves unsaid, so that its text can be read on its panels.
    [[nodiscard]] static Palette of(const Theme& theme);
    /// Is black on white, or white on black where this one's ink is light, so that a script's own colours still suit.
    [[nodiscard]] Palette withHighContrast() const;
    /// Moves a colour towards the ink until it has at least this ratio of contrast with the paper.
    [[nodiscard]] Color legible(Color color, double leastContrast) const;
};

[[nodiscard]] Color mix(Color from, Color to, double share);
/// The ratio of the Web Content Accessibility Guidelines, from 1 to 21. Alpha is ignored.
[[nodiscard]] double contrastBetween(Color one, Color other);
/// Returns whether black is easier to read on it than white is.
[[nodiscard]] bool isLight(Color color);

} // namespace diorama
