#pragma once

#include "content/game_definition.h"
#include "scan/file_mentions.h"

#include <set>

namespace diorama {

/// The files of a game that go to its players: the maps, scripts and translations, and whatever those lead to.
class Shipment {
public:
    Shipment() = default;
    explicit Shipment(const GameFolder& folder) { gather(folder); }

    /// The same for another version of the folder, in which only those files need reading again.
    [[nodiscard]] Shipment after(const GameFolder& folder, const std::set<std::string>& changed) const;

    [[nodiscard]] const std::set<std::string>& files() const { return *files_; }
    /// The folder's other files, sorted. Hidden ones are not counted.
    [[nodiscard]] std::vector<std::string> leftOut() const;

    /// Those files, and all that they lead to.
    [[nodiscard]] std::set<std::string> reachedFrom(const std::set<std::string>& names) const;

    /// The folder as it will be packed.
    [[nodiscard]] GameFolder asPacked() const;
    /// The same with the playtests, and with any maps, scripts and translations that the author keeps from players.
    [[nodiscard]] GameFolder asTested() const;

private:
    class Gatherer;
    void gather(const GameFolder& folder);

    GameFolder folder_{{}};
    std::shared_ptr<const std::set<std::string>> files_;
    ById<std::shared_ptr<const FileMentions>> mentions_;
};

/// In a pattern, `*` stands for any part of one name, `?` for one character, and `**` for any number of folders. A
/// pattern that matches a folder matches all that is in it.
[[nodiscard]] bool matchesPattern(std::string_view pattern, std::string_view name);

/// Every dialogue file, in use or not; but of those in sources/, only the ones that are to ship.
[[nodiscard]] std::vector<std::string> dialogueFilesOf(const GameDefinition& game);

} // namespace diorama
