#include "game/start_options.h"

namespace diorama {

StartOptions StartOptions::over(StartOptions others) const {
    const auto take = [](auto& theirs, const auto& ours) { theirs = ours ? ours : theirs; };
    // A spawn belongs to the map that it was named with.
    if (map && others.map && map != others.map) {
        others.spawn.reset();
    }
    take(others.map, map);
    take(others.spawn, spawn);
    take(others.seed, seed);
    take(others.language, language);
    take(others.textSpeed, textSpeed);
    take(others.load, load);
    take(others.saves, saves);
    others.flags.insert(others.flags.end(), flags.begin(), flags.end());
    for (const auto& [slot, save] : slots) {
        others.slots[slot] = save;
    }
    return others;
}

} // namespace diorama
