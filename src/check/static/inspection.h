#pragma once

#include "check/count_rows.h"
#include "check/finding.h"
#include "check/static/mentions.h"
#include "dialogue/compiler/program.h"
#include "world/world.h"

#include <set>

namespace diorama {

/// The map and the entity or inside that a finding is about. Either may be empty.
struct Subject {
    std::string map;
    std::string id;
};

/// The titles at which a conversation may begin in one file. Nothing stands for one that is worked out as the game
/// runs.
using Openings = std::set<std::optional<std::string>>;

/// All of a game that the static checks read, and what they have found.
struct Inspection {
    const GameDefinition& game;
    /// Knows the flags, and the functions that expressions can call.
    dialogue::Environment& environment;
    /// Sorted.
    std::vector<std::string> events;
    /// Those that load, whether or not they are being checked.
    ById<std::shared_ptr<const MapDefinition>> maps;
    /// Nothing for a file that does not compile.
    ById<std::optional<dialogue::Program>> dialogues;
    /// Those of scripts, conditions and dialogue.
    Mentions mentions;
    /// Each function among those calls, with each plain string that it is given first.
    std::set<std::pair<std::string, std::string>> firstArguments;
    /// By file.
    ById<Openings> openings;
    /// Some `say` works out its file as the game runs.
    bool opensAnyFile = false;
    /// Those that `locateKey` has read.
    ById<std::optional<Node>> tomlFiles;
    std::vector<Finding> findings;

    [[nodiscard]] bool hasEveryMap() const { return maps.size() == game.mapIds.size(); }

    void add(Severity severity, std::string_view code, const SourceLocation& where, std::string message,
             const Subject& subject = {});
    void add(std::string_view code, const Diagnostics& diagnostics);
    /// Reports a name that is not among `known`, which is sorted, with the code "unknown-NOUN".
    void requireKnown(std::string_view noun, const Reference& name, std::span<const std::string> known,
                      std::string_view remedy, const Subject& subject = {});

    /// Compiles it the first time. Null if it has faults, which are reported.
    const dialogue::Program* dialogueIn(const std::string& file);

    /// Where an element of the list under a key of a TOML file is; or else the key, or the file's first line.
    [[nodiscard]] SourceLocation locateKey(const std::string& file, std::string_view key, std::size_t element);
};

/// Flags and functions in conditions and dialogue. Adds their calls to the mentions, so it goes first.
void checkExpressions(Inspection& inspection);
/// Whatever maps and calls name. Gathers the openings.
void checkNames(Inspection& inspection);
void checkDialogueReach(Inspection& inspection);
/// Insides, guards, uids and guests.
void checkLayout(Inspection& inspection);
/// Whether there is room and ground wherever the map sends someone, and no guard looking at a spawn.
void checkPoints(Inspection& inspection, const World& world);
/// Whether each walk of a door, a spawn, an exit or a patrol gets to its point.
void checkWalks(Inspection& inspection, const World& world);
void checkTranslations(Inspection& inspection);
/// Speakers' names, and the tags and codes within scripts' texts and within translations.
void checkWording(Inspection& inspection);
/// Tags that name no portrait, and lines that are too long for their box in some language.
void checkTextBoxes(Inspection& inspection, const CountRows& countRows);

} // namespace diorama
