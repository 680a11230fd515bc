#pragma once

#include "base/game_folder.h"
#include "content/model.h"

#include <expected>
#include <string>
#include <vector>

namespace diorama {

/// Reads the scene of a glTF 2.0 file, binary or text, with the same result on every machine. Skins and morph targets
/// are applied once, in their rest pose. The error and each warning are whole messages that start with `name`.
[[nodiscard]] std::expected<Model, std::string> readModel(const GameFolder& folder, const std::string& name,
                                                          std::vector<std::string>& warnings);

} // namespace diorama
