#include "solve/replay/stretches.h"

#include "base/text.h"
#include "check/playtest/playtests.h"
#include "solve/engine/transfer.h"

#include <algorithm>

namespace diorama::solver {
namespace {

Stretch stretchOf(const TestResult& test, Playthrough& played, const Story& ofNewGame, Variables& variables) {
    const auto here = [&] { return Anchor{played.world().leader().position(), played.world().place}; };
    Stretch stretch{.name = test.name, .map = played.world().map->id, .start = here(), .inputs = test.inputs};
    const Story first = storyOf(variables, played.state(), played.scripts(), {});
    stretch.needs = ofNewGame.changesTo(first);
    std::erase_if(stretch.needs,
                  [&](const Change& it) { return variables[it.variable].kind > Variable::Kind::Guests; });
    for (const Input& input : test.inputs) {
        played.step(input);
    }
    stretch.changes = first.changesTo(storyOf(variables, played.state(), played.scripts(), first));
    for (Change& change : stretch.changes) {
        if (const Variable& variable = variables[change.variable]; variable.kind == Variable::Kind::Item) {
            change.added = static_cast<int>(*variable.values[change.value].number() -
                                            *variables.valueIn(first, change.variable).number());
        }
    }
    stretch.lastMap = played.world().map->id;
    stretch.end = here();
    return stretch;
}

} // namespace

std::vector<Stretch> vouchedStretches(const std::shared_ptr<const GameDefinition>& game, Variables& variables,
                                      Diagnostics& diagnostics) {
    std::vector<Stretch> stretches;
    const std::vector<std::string> known = playtestNames(*game);
    for (const Reference& name : game->vouched) {
        if (std::ranges::count(known, name.name) == 0) {
            diagnostics.error(name.where, "unknown playtest " + inQuotes(name.name) + suggestion(name.name, known));
            continue;
        }
        const TestResult test = runPlaytest(game, name.name);
        if (test.failure || !test.start) {
            diagnostics.error(name.where, "the playtest " + inQuotes(name.name) + " cannot vouch for anything, as it " +
                                              (test.failure ? "fails: " + toString(*test.failure) : "plays nothing"));
            continue;
        }
        std::optional<Playthrough> fresh = Playthrough::start(game, {}, diagnostics);
        std::optional<Playthrough> played = Playthrough::start(game, *test.start, diagnostics);
        if (fresh && played) {
            stretches.push_back(
                stretchOf(test, *played, storyOf(variables, fresh->state(), fresh->scripts(), {}), variables));
        }
    }
    return stretches;
}

} // namespace diorama::solver
