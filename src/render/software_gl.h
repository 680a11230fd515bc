#pragma once

namespace diorama {

/// Returns whether the current context draws with the processor, and not with a graphics card.
[[nodiscard]] bool isSoftwareGl();

} // namespace diorama
