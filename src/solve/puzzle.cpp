#include "solve/puzzle.h"

#include "base/text.h"
#include "content/keys/reader.h"

#include <algorithm>

namespace diorama::solver {
namespace {

/// Returns whether anyone had it.
bool barAbility(GameDefinition& game, const std::string& name, std::vector<std::string>& known) {
    bool isKnown = false;
    for (auto& [id, character] : game.characters) {
        for (AbilitySlot& slot : character.abilities) {
            known.push_back(slot.name.name);
            if (slot.name.name == name) {
                slot.when = dialogue::Expression::parse("false", {}).value();
                isKnown = true;
            }
        }
    }
    return isKnown;
}

} // namespace

std::optional<Puzzle> puzzleOf(const GameDefinition& game, const SolveOptions& options, Variables& variables,
                               Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    auto own = std::make_shared<GameDefinition>(game);
    Puzzle puzzle{own, game.goal};
    if (options.goal) {
        const auto goal = dialogue::Expression::parse(*options.goal, {"--goal"});
        if (goal && !goal->assigns()) {
            puzzle.goal = *goal;
        } else {
            diagnostics.error({"--goal"},
                              goal ? R"(a condition cannot assign; did you mean "=="?)" : goal.error().message);
        }
    } else if (!game.goal) {
        diagnostics.error({"game.toml"}, R"(the game has no goal; add one such as goal = "won")");
    }
    for (const std::string& name : options.without) {
        std::vector<std::string> known = idsOf(game.items);
        std::ranges::copy(idsOf(game.flags), std::back_inserter(known));
        const bool isAbility = barAbility(*own, name, known);
        if (game.items.contains(name)) {
            variables.shunned.push_back(variables.idOf(Variable::Kind::Item, name));
        } else if (game.flags.contains(name)) {
            variables.shunned.push_back(variables.idOf(Variable::Kind::Flag, name));
        } else if (!isAbility) {
            diagnostics.error({"--without"},
                              "no item, ability or flag is called " + inQuotes(name) + suggestion(name, known));
        }
    }
    return diagnostics.errorCount() == errorsBefore ? std::optional(std::move(puzzle)) : std::nullopt;
}

} // namespace diorama::solver
