#pragma once

#include <functional>
#include <utility>

namespace diorama {

struct GameDefinition;
struct Sprite;
class Texts;
namespace dialogue {
struct Utterance;
}

/// Returns the rows that a line or a choice takes beside a portrait, which may be null, and the rows that its box is
/// meant to hold. The checker has no fonts, so a program that has lends it this.
using CountRows = std::function<std::pair<int, int>(const GameDefinition&, const Texts&, const dialogue::Utterance&,
                                                    const Sprite* portrait, bool isChoice)>;

} // namespace diorama
