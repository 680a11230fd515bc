#pragma once

struct ImFont;

namespace diorama {

/// Sets the current ImGui context's colours and spacing.
void applyTheme();

/// Adds the usual font, and returns the one of fixed width. `density` is pixels to a unit of the desktop.
ImFont* addFonts(float density);

} // namespace diorama
