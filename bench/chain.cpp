// What a tick costs with a chain of 64, and with a lone player and 64 walking NPCs on the same map.

#include "game/playthrough.h"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <ctime>
#include <fstream>

namespace diorama {
namespace {

constexpr int crowd = 64;
constexpr int ticks = 20'000;

std::string gameText(int partySize) {
    std::string party;
    std::string characters;
    for (int i = 0; i < partySize; ++i) {
        party += fmt::format("'m{}', ", i);
        characters += fmt::format("characters.m{} = {{}}\n", i);
    }
    return fmt::format("start.map = 'field'\nparty = [{}]\n{}", party, characters);
}

/// A field with kerbs across it. The NPCs pace beside the player's circuit.
std::string mapText(int npcs) {
    std::string text = "[[scenery]]\nposition = [0, -1, 0]\nsize = [400, 1, 400]\n";
    for (int x = 5; x < 30; x += 10) {
        text += fmt::format("[[scenery]]\nposition = [{}, 0, 0]\nsize = [2, 0.3, 400]\n", x);
    }
    text += "[[entity]]\nid = 'start'\ntype = 'spawn'\n";
    for (int i = 0; i < npcs; ++i) {
        text += fmt::format("[[entity]]\nid = 'n{0}'\ntype = 'npc'\nposition = [0, 0, {1}]\npause = 0\n"
                            "path = [[30, 0, {1}], [0, 0, {1}]]\n",
                            i, 10 + 2 * i);
    }
    return text;
}

/// Round a square, with a jump every two seconds and a rest at each corner.
Input inputAt(int tick) {
    constexpr std::array sides{Action::Right, Action::Up, Action::Left, Action::Down};
    Input input;
    if (tick % 360 < 300) {
        input.held.add(sides.at(tick / 360 % sides.size()));
    }
    if (tick % 120 == 30) {
        input.held.add(Action::Jump);
    }
    return input;
}

bool measure(std::string_view name, int partySize, int npcs) {
    const auto folder = std::filesystem::temp_directory_path() / fmt::format("diorama-chain-{}", getpid());
    std::filesystem::create_directories(folder / "maps");
    std::ofstream(folder / "game.toml") << gameText(partySize);
    std::ofstream(folder / "maps/field.toml") << mapText(npcs);
    Diagnostics diagnostics;
    const auto game = loadGame(folder, diagnostics);
    std::optional<Playthrough> playthrough = game ? Playthrough::start(game, {}, diagnostics) : std::nullopt;
    std::filesystem::remove_all(folder);
    if (!playthrough) {
        fmt::print(stderr, "{}", diagnostics.text());
        return false;
    }

    const std::clock_t start = std::clock();
    for (int tick = 0; tick < ticks; ++tick) {
        playthrough->step(inputAt(tick));
    }
    const std::chrono::duration<double, std::micro> spent(1e6 * static_cast<double>(std::clock() - start) /
                                                          CLOCKS_PER_SEC);
    fmt::print("{:<16} {:7.2f} us/tick\n", name, spent.count() / ticks);
    return true;
}

} // namespace
} // namespace diorama

int main() try {
    using diorama::crowd;
    using diorama::measure;
    return measure("player alone", 1, 0) && measure("chain of 64", crowd, 0) && measure("64 walking NPCs", 1, crowd)
               ? 0
               : 1;
} catch (...) {
    std::fputs("cannot write the game to a temporary folder\n", stderr);
    return 1;
}
