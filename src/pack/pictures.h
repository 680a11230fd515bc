#pragma once

#include "scan/shipment.h"

namespace diorama {

/// What becomes of an SVG that any browser could draw.
enum class PlainSvgs { Draw, Keep };

/// Draws each SVG that ships finely enough for a 1440p screen, and returns the bytes of the packed SVGs by name.
[[nodiscard]] ById<std::string> packSvgs(const Shipment& shipment, PlainSvgs plain, Diagnostics& diagnostics);

/// Reports each SVG that ships and cannot be drawn. Loading reads no more of one than its size and its links.
[[nodiscard]] Diagnostics faultsOfSvgs(const Shipment& shipment);

} // namespace diorama
