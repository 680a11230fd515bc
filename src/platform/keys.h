#pragma once

#include <string>

/// A key is known by its place on the keyboard: its USB number, which is also SDL's scancode.
namespace diorama::keys {

inline constexpr int enter = 40;
inline constexpr int escape = 41;
inline constexpr int tab = 43;
inline constexpr int f11 = 68;
inline constexpr int count = 512;

[[nodiscard]] constexpr int letter(char lowercase) {
    return 4 + lowercase - 'a';
}

/// SDL's name for that key of a US keyboard, or nothing.
[[nodiscard]] std::string usName(int key);
/// What the key types on the player's own keyboard. Empty if that is not known.
[[nodiscard]] std::string labelInLayout(int key);

} // namespace diorama::keys
