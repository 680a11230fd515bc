#include "base/sound_names.h"
#include "base/ticks.h"
#include "script/api/api.h"
#include "world/items.h"
#include "world/music.h"

namespace diorama {
namespace {

using lua::Call;

constexpr double longestWait = 1e6;
constexpr int largestCount = 1'000'000'000;

void bindFlow(Scripts& scripts) {
    scripts.machine.define("on", [&scripts](Call& call) {
        constexpr auto names = namesOf(Hook{});
        const std::size_t hook = call.choice(1, std::vector<std::string>(names.begin(), names.end()));
        scripts.addHook(static_cast<Hook>(hook), call.function(2));
    });
    scripts.machine.define("wait", [](Call& call) {
        const int ticks = call.has(1) ? toTicks(call.numberIn(1, 0, longestWait)) : 1;
        call.waitUntil([left = ticks](Call&) mutable { return --left <= 0; });
    });
    scripts.define("game.queue", [&scripts](Call& call) {
        const auto function = scripts.findEvent(call.text(1));
        if (!function) {
            call.fail(function.error());
        }
        std::vector<lua::Any> arguments;
        for (int argument = 2; argument <= call.count(); ++argument) {
            arguments.emplace_back(call.ref(argument));
        }
        if (!scripts.state.events.push(scripts.machine, call.text(1), *function, arguments)) {
            call.fail("too many events are waiting");
        }
    });
}

void bindInventory(Scripts& scripts) {
    World& world = scripts.world;
    const auto item = [&scripts](Call& call, Access access) {
        std::string id = knownId(call, 1, scripts.world.game->items, "item");
        scripts.note(access, id);
        return id;
    };
    const auto count = [](Call& call) { return call.has(2) ? call.integerIn(2, 0, largestCount) : 1; };
    scripts.define("inventory.add", [&world, item, count](Call& call) {
        if (const std::string id = item(call, Access::ItemAdded); count(call) > 0) {
            grant(world, id, count(call));
        }
    });
    scripts.define("inventory.remove", [&world, item, count](Call& call) {
        const std::string id = item(call, Access::Item);
        const int left = world.progress.countOf(id) - count(call);
        if (left > 0) {
            world.progress.inventory[id] = left;
        } else if (left == 0) {
            world.progress.inventory.erase(id);
        }
        call.give(left >= 0);
    });
    scripts.machine.define("inventory.count",
                           [&world, item](Call& call) { call.give(world.progress.countOf(item(call, Access::Item))); });
    scripts.machine.define("inventory.items", [&scripts](Call& call) {
        scripts.note(Access::AllItems);
        call.give(listOf(idsOf(scripts.world.progress.inventory)));
    });
}

void bindAudio(Scripts& scripts) {
    World& world = scripts.world;
    const auto track = [&world](Call& call) { return call.has(1) ? knownId(call, 1, world.game->music, "music") : ""; };
    scripts.define("audio.play_music", [&world, track](Call& call) { playMusic(world, track(call)); });
    scripts.define("audio.music", [&world](Call& call) { call.give(textOrNil(world.music.playing())); });
    scripts.define("audio.heard_music", [&world](Call& call) { call.give(listOf(world.progress.heardMusic)); });
    scripts.define("audio.jukebox", [&world, track](Call& call) {
        const std::string id = track(call);
        const bool isHeard = id.empty() || std::ranges::count(world.progress.heardMusic, id) > 0;
        if (isHeard) {
            playJukebox(world, id);
        }
        call.give(isHeard);
    });
    scripts.define("audio.play_sound", [&world](Call& call) {
        const std::string name = call.text(1);
        if (!world.game->sounds.contains(name) && std::ranges::count(builtInSoundNames, name) == 0) {
            std::vector<std::string> known = idsOf(world.game->sounds);
            known.insert(known.end(), builtInSoundNames.begin(), builtInSoundNames.end());
            failUnknown(call, "sound", name, known);
        }
        world.reports.sound(name);
    });
}

void bindInput(Scripts& scripts) {
    const auto action = [&scripts, names = scripts.world.game->actions.names()](Call& call) {
        scripts.note(Access::Input);
        return static_cast<Action>(call.choice(1, names));
    };
    const Controls& controls = scripts.state.controls;
    scripts.define("input.pressed", [&controls, action](Call& call) { call.give(controls.pressed.has(action(call))); });
    scripts.define("input.held", [&controls, action](Call& call) { call.give(controls.input.held.has(action(call))); });
}

/// What a kit's scripts need to read their own keys.
void bindKits(Scripts& scripts) {
    const World& world = scripts.world;
    const auto kit = [&world](Call& call) { return knownId(call, 1, world.game->kitValues, "kit"); };
    scripts.machine.define("game.kit", [&world, kit](Call& call) { call.give(world.game->kitValues.at(kit(call))); });
    scripts.define("map.kit", [&world, kit](Call& call) { call.give(world.map->kitValues.at(kit(call))); });
    scripts.machine.define("game.holds", [&scripts](Call& call) {
        const auto condition = dialogue::Expression::parse(toText(call.value(1)), call.where());
        if (!condition || condition->assigns()) {
            call.fail(condition ? R"(a condition cannot assign; did you mean "=="?)" : condition.error().message);
        }
        WorldEnvironment environment(scripts.world, &scripts);
        const auto value = condition->evaluate(environment);
        if (!value) {
            call.fail(value.error().message);
        }
        call.give(isTruthy(*value));
    });
    scripts.machine.define("game.suggest",
                           [](Call& call) { call.give(suggestion(call.text(1), namesIn(call.table(2)))); });
}

} // namespace

void bindCore(Scripts& scripts) {
    bindKits(scripts);
    bindFlow(scripts);
    bindInventory(scripts);
    bindAudio(scripts);
    bindInput(scripts);
}

} // namespace diorama
