#pragma once

#include <array>
#include <string_view>

namespace diorama {

/// The sounds that the engine has of its own. A game's `[sounds]` may replace them and add others.
inline constexpr auto builtInSoundNames = std::to_array<std::string_view>({"step",
                                                                           "jump",
                                                                           "land",
                                                                           "spring",
                                                                           "poof",
                                                                           "respawn",
                                                                           "item",
                                                                           "save",
                                                                           "locked",
                                                                           "menu_open",
                                                                           "menu_close",
                                                                           "menu_move",
                                                                           "menu_select",
                                                                           "menu_back",
                                                                           "text_advance",
                                                                           "battle_start",
                                                                           "hit",
                                                                           "block",
                                                                           "victory",
                                                                           "defeat",
                                                                           "stretch_door_enter",
                                                                           "stretch_door_exit",
                                                                           "slide_door_enter",
                                                                           "slide_door_exit",
                                                                           "twist_door_enter",
                                                                           "twist_door_exit",
                                                                           "spotted",
                                                                           "notice",
                                                                           "throw",
                                                                           "catch",
                                                                           "strike",
                                                                           "cut",
                                                                           "freeze",
                                                                           "shatter",
                                                                           "dash",
                                                                           "dig",
                                                                           "surface",
                                                                           "fly",
                                                                           "switch",
                                                                           "switch_off",
                                                                           "plate",
                                                                           "crumble",
                                                                           "dizzy",
                                                                           "swap"});

} // namespace diorama
