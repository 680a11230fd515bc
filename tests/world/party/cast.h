#pragma once

#include <string>

namespace diorama {

/// Keys of game.toml for a party of `size`, named m0, m1 and so on. The leader can dash.
inline std::string partyOf(int size) {
    std::string party = "party = [\"m0\"";
    std::string characters = "characters.m0.abilities = [\"dash\"]\n";
    for (int i = 1; i < size; ++i) {
        party += ", \"m" + std::to_string(i) + '"';
        characters += "characters.m" + std::to_string(i) + " = {}\n";
    }
    return party + "]\n" + characters;
}

} // namespace diorama
