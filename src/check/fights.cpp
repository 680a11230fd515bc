#include "check/fights.h"

#include "script/scripts.h"

namespace diorama {

std::expected<FightTally, Diagnostic> tallyFights(Playthrough& game, const Value& encounter, std::int64_t runs,
                                                  double skill) {
    // Each run copies the whole of Lua's heap back, so it pays to shrink that first.
    game.scripts().machine.collectGarbage();
    const Playthrough::Snapshot start = game.snapshot();
    Random seeds{game.options().seed.value_or(0)};
    FightTally tally;
    ById<double> counts;
    for (std::int64_t run = 0; run < runs; ++run) {
        game.world().progress.random = {seeds.next()};
        game.scripts().machine.beginTick();
        const auto fought = fightAtOnce(game.scripts(), encounter, {{"skill", skill}});
        game.restore(start);
        if (!fought) {
            return std::unexpected(fought.error());
        }
        ++tally.results[static_cast<std::size_t>(fought->result)];
        const auto* figures = fought->figures.as<Dictionary>();
        for (const auto& [key, figure] : figures != nullptr ? *figures : Dictionary{}) {
            if (std::isfinite(figure.number().value_or(NAN))) {
                tally.means[toText(key)] += *figure.number();
                ++counts[toText(key)];
            }
        }
    }
    for (auto& [name, sum] : tally.means) {
        sum /= counts.at(name);
    }
    return tally;
}

} // namespace diorama
