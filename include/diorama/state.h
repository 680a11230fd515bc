#pragma once

#include "diorama/value.h"

#include <cstddef>
#include <string>
#include <vector>

/// Copies of the state, which stay as they are when the game goes on. Later versions may add fields at the end.
namespace diorama::core {

/// Metres, right-handed, +Y up.
struct Point {
    double x = 0;
    double y = 0;
    double z = 0;
};

struct Entity {
    /// A follower has its character's.
    std::string id;
    /// Empty for what is not a character.
    std::string character;
    /// Of its feet.
    Point position;
    /// A compass bearing in degrees: 0 is -Z, 90 is +X.
    double heading = 0;
    /// Metres a second, apart from being carried.
    Point velocity;
    bool isGrounded = false;
    /// False while the player's place hides it.
    bool isShown = false;
    /// The `data` table that its map gives it.
    Value data;
};

struct Camera {
    Point eye;
    double heading = 0;
    /// Degrees below the horizon.
    double pitch = 0;
};

/// The line of dialogue on the screen, translated and without markup.
struct TextBox {
    std::string speaker;
    std::string text;
    /// Empty until the line has been typed out.
    std::vector<std::string> choices;
    std::size_t selected = 0;
    /// The name of the speaker's portrait that is shown, or empty.
    std::string portrait;
};

/// The topmost list that a script has opened.
struct List {
    struct Item {
        std::string text;
        std::string detail;
        std::string help;
        bool isEnabled = true;
    };

    std::string title;
    std::vector<Item> items;
    std::size_t selected = 0;
};

/// A line of the log, with the kinds and ids that `diorama run` prints.
struct Happening {
    std::string kind;
    std::string id;
};

} // namespace diorama::core
