#pragma once

#include "scan/shipment.h"

namespace diorama {

/// Draws each SVG that ships finely enough for a 1440p screen, and returns the bytes of the packed SVGs by name.
[[nodiscard]] ById<std::string> packSvgs(const Shipment& shipment, Diagnostics& diagnostics);

} // namespace diorama
