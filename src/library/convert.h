#pragma once

#include "diorama/host.h"
#include "world/world.h"

/// Between the engine's own types, which may change, and the public ones, which may not.
namespace diorama::core {

[[nodiscard]] Value toPublic(const diorama::Value& value);
[[nodiscard]] Actions toPublic(ActionSet actions);
[[nodiscard]] Point toPublic(Vec3 point);
[[nodiscard]] Message toPublic(const Diagnostic& diagnostic);
[[nodiscard]] Entity toPublic(const World& world, EntityIndex index);

[[nodiscard]] diorama::Value fromPublic(const Value& value);
[[nodiscard]] diorama::Input fromPublic(const Input& input);

} // namespace diorama::core
