#pragma once

#include <string>
#include <vector>

/// The command line as plain data, and the man page and shell completions that are made from it.
namespace diorama {

struct OptionOutline {
    /// With their dashes, the shortest first. None for an argument that is known by its place.
    std::vector<std::string> names;
    /// What stands for its value, such as "FILE". Empty for a flag.
    std::string placeholder;
    std::string help;
    bool isRequired = false;
    bool repeats = false;
};

struct CommandOutline {
    std::string name;
    std::string help;
    std::vector<OptionOutline> options;
    std::vector<CommandOutline> commands;
};

/// In roff.
[[nodiscard]] std::string manPage(const CommandOutline& program, const std::string& version);

[[nodiscard]] std::string bashCompletion(const CommandOutline& program);
[[nodiscard]] std::string zshCompletion(const CommandOutline& program);
[[nodiscard]] std::string fishCompletion(const CommandOutline& program);

} // namespace diorama
