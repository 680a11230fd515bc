#pragma once

#include "game/game_state.h"
#include "script/scripts.h"
#include "solve/engine/story.h"

/// Moves a story out of a running game, and into one.
namespace diorama::solver {

/// `like` is a story from which the game's probably differs little.
[[nodiscard]] Story storyOf(Variables& variables, const GameState& state, const Scripts& scripts, const Story& like);

/// Gives the game, whose story is `present`, another.
void impose(const Variables& variables, GameState& state, Scripts& scripts, const Story& present, const Story& wanted);

/// Returns the variable that says whether an entity of the map is removed, tripped or pushed.
[[nodiscard]] VariableId variableOf(Variables& variables, const World& world, EntityIndex index);

/// Returns each table within `state`, and `state` itself, with its variable.
[[nodiscard]] std::vector<std::pair<lua::Ref, VariableId>> tablesOfState(Variables& variables, const Scripts& scripts);

} // namespace diorama::solver
