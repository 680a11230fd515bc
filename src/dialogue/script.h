#pragma once

#include "base/input.h"
#include "dialogue/expression.h"

#include <functional>

namespace diorama {
class GameFolder;
}

namespace diorama::dialogue {

struct SourceFile {
    /// What messages call it. Two imports with one name are one file.
    std::string name;
    /// As `decodeText` gives it.
    std::string text;
};

/// Finds the file that `importer` imports as `path`. An error with no line is reported at the import.
using Importer =
    std::function<std::expected<SourceFile, Diagnostic>(std::string_view path, const std::string& importer)>;

/// Reads from a game: `res://` is its folder, and any other path starts there or else beside the importing file.
[[nodiscard]] Importer importerFor(const GameFolder& folder);

/// The gettext context of speakers' names.
inline constexpr std::string_view speakerContext = "dialogue";

/// An entry of a gettext template, keyed as Dialogue Manager's own export keys it.
struct Translatable {
    /// The line's `[ID:…]`, empty if it has none, or `speakerContext` for a name.
    std::string context;
    /// With its markup.
    std::string text;
    /// Who says it; empty for narration and for a name.
    std::string speaker;
    /// The `##` comments above it.
    std::string notes;
    SourceLocation where;
};

struct Program;

/// A compiled `.dialogue` file, with all that it imports. It never changes, and copies share it.
class Script {
public:
    /// Reports every fault that it can, and gives nothing if there was an error.
    [[nodiscard]] static std::optional<Script> compile(const SourceFile& file, const Importer& importer,
                                                       Diagnostics& diagnostics, const ActionList& actions = {});
    [[nodiscard]] static std::optional<Script> load(const GameFolder& folder, std::string_view name,
                                                    Diagnostics& diagnostics, const ActionList& actions = {});

    /// The file's own titles, in order.
    [[nodiscard]] const std::vector<std::string>& titles() const;
    /// The file's own lines, responses and speakers, in order, with any repeats.
    [[nodiscard]] const std::vector<Translatable>& strings() const;
    /// Every expression in it and its imports, for checking their names against a game's.
    [[nodiscard]] const std::vector<Expression>& expressions() const;
    /// From `using`: prefixes that are tried before each name.
    [[nodiscard]] const std::vector<std::string>& usings() const;

private:
    friend class Runner;
    explicit Script(std::shared_ptr<const Program> program) : program_(std::move(program)) {}

    std::shared_ptr<const Program> program_;
};

} // namespace diorama::dialogue
