// Steps a game from its own loop, with an interaction kind and a battle handler written in C++.
// Usage: embed GAME

#include <diorama/game.h>

#include <iostream>

using namespace diorama::core;

namespace {

/// `interact = { kind = "well", gives = "…" }`
void drawFromWell(Game& game, const Entity& well, const Value& params) {
    game.call("inventory.add", {params["gives"]});
    game.setFlag("has_drunk", true);
    std::cout << "The " << well.id << " gives " << params["gives"].text() << ".\n";
}

/// Each press of `interact` is a blow, and the party runs if the enemy still stands after five seconds.
class Brawl {
public:
    std::optional<Battle::Result> operator()(Game& game, const Battle& battle) {
        if (battle.tick == 0) {
            health_ = battle.encounter["health"].number(1);
            std::cout << "A " << battle.encounter["enemy"].text() << " attacks!\n";
        }
        if (battle.pressed.has(Action::Interact)) {
            health_ -= game.flag("has_drunk").boolean() ? 2 : 1;
        }
        if (health_ <= 0) {
            std::cout << "It is beaten.\n";
            return Battle::Result::Won;
        }
        return battle.tick < 5 * Game::ticksPerSecond ? std::nullopt : std::optional(Battle::Result::Fled);
    }

private:
    double health_ = 0;
};

/// Stands in for a keyboard: walks east, and taps `interact` at whatever stops it.
Input readInput(const Game& game) {
    Input input;
    input.move.x = 1;
    if ((game.prompt() || !game.isPlayerFree()) && game.tick() % 10 == 0) {
        input.held.add(Action::Interact);
    }
    return input;
}

int play(const char* folder) {
    Host host;
    host.interactions["well"] = drawFromWell;
    host.battle = Brawl();
    const std::unique_ptr<Game> game = Game::start(folder, {}, host);
    if (!game) {
        return 1;
    }
    while (!game->wantsToQuit() && game->tick() / Game::ticksPerSecond < 60) {
        game->step(readInput(*game));
        // Here a real program would draw leader(), chain() and entities() from camera(), and play the sounds in log().
    }
    std::cout << (game->wantsToQuit() ? "The party is home.\n" : "The party is lost.\n");
    return game->wantsToQuit() ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: embed GAME\n";
        return 2;
    }
    return play(argv[1]);
}
