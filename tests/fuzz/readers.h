#pragma once

#include <string_view>

/// Each function gives any bytes to one reader, and uses what that accepts. It may refuse them, but must not crash,
/// hang or throw.
namespace diorama::fuzz {

void readDialogue(std::string_view bytes);
/// One expression a line, all on the same variables.
void readExpressions(std::string_view bytes);
void readInputFile(std::string_view bytes);
/// A whole save; or what it has under "game", which is then given the right checksum.
void readSave(std::string_view bytes);
void readTranslations(std::string_view bytes);
/// In parts: a map, game.toml, a sprite's description and Aseprite's JSON.
void readGameFiles(std::string_view bytes);
/// In parts: a kit's declarations, its table in game.toml, and a map.
void readKit(std::string_view bytes);
/// The body of a scene, whose calls hand tables to the engine.
void readScene(std::string_view bytes);
void readGltf(std::string_view bytes);
/// In parts: a TOML file, and then values to write into it.
void patchToml(std::string_view bytes);

/// Throws, which the fuzzer reports with the input.
void require(bool holds, const char* promise);

/// Removes the text up to the next line of "%%" from `bytes`, and returns it.
std::string_view takePart(std::string_view& bytes);

} // namespace diorama::fuzz
