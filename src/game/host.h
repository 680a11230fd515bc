#pragma once

#include "base/clock.h"
#include "base/jobs.h"
#include "game/saves/save_store.h"
#include "game/settings.h"
#include "game/start_options.h"
#include "world/world.h"

namespace diorama {

/// Called once a tick from the end of the transition, until it gives a result.
using HostBattleHandler =
    std::function<std::optional<BattleResult>(const Value& encounter, FirstStrike, const Controls&)>;

/// Called at once when the player uses an entity with that kind; `params` is its whole `interact` table.
using HostInteraction = std::function<void(World& world, EntityIndex entity, const Value& params)>;

/// All that a game needs of the program around it, besides the files of its folder. The defaults suit a test.
struct Host {
    SaveStore saves;
    /// The game's menu changes these, and the program keeps them.
    Settings settings;
    std::shared_ptr<Jobs> jobs = makeThreadedJobs();
    WorkClock clock = systemWorkClock();

    /// A page in a browser can do neither, and the engine's screens then do not offer it.
    bool canQuit = true;
    bool canSetVsync = true;
    /// Gives the date and the picture for a save that is being written.
    std::function<SaveCover()> coverOfSave;

    /// Is for a host that downloads files. Returns whether those of a map are here, and sends for them if not. The game
    /// asks before it travels; the maps on which it starts, and those of its saves, must be here already.
    std::function<bool(const std::string& map)> hasMap = [](const std::string&) { return true; };
    /// No map is loaded twice. It suits a tool that goes to and fro, and costs the memory of them all.
    bool keepsEveryMap = false;
    /// Kinds of interaction by name.
    ById<HostInteraction> interactions;
    /// If set, it fights every battle in place of the scripts' handler.
    HostBattleHandler battle;
    /// Takes each line that scripts print.
    std::function<void(std::string_view)> print;
};

} // namespace diorama
