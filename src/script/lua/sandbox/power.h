#pragma once

namespace diorama::lua {

/// Gives the same bits on every machine, and almost always the double that is nearest to the true power.
[[nodiscard]] double power(double base, double exponent);

} // namespace diorama::lua
