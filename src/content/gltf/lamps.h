#pragma once

#include "content/gltf/document.h"
#include "content/lamp.h"

#include <optional>

namespace diorama::gltf {

/// The point or spot light of a node, at the origin. `holder` is the node whose custom properties adjust it.
[[nodiscard]] std::optional<Lamp> readLamp(Document& document, const JsonValue& node, const JsonValue& holder);

} // namespace diorama::gltf
