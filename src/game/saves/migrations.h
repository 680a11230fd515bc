#pragma once

#include <nlohmann/json_fwd.hpp>

namespace diorama {

/// Rewrites the `game` of a save in some format as the newest format has it, so that only that one is ever read.
/// It throws the JSON library's errors at a save that is malformed.
void migrateSave(nlohmann::json& game, int format);

} // namespace diorama
