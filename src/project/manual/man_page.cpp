#include "project/manual/outline.h"

#include <fmt/core.h>

namespace diorama {
namespace {

constexpr std::string_view ending = R"roff(.SH EXIT STATUS
0 when it is done, 1 if the game has a fault, and 2 if the command line is wrong.
.SH FILES
.TP
.I $XDG_DATA_HOME/diorama/ID
A game's saves and the player's settings; under
.I ~/.local/share
if the variable is not set.
.TP
.I $XDG_CACHE_HOME/diorama/checks
The latest results of
.BR check ,
which may be deleted; under
.I ~/.cache
if the variable is not set.
.TP
.I /usr/share/diorama/examples
A game to play and to read.
.SH EXAMPLES
.EX
diorama new my\-game
diorama play my\-game
diorama pack my\-game \-o for\-friends
.EE
.SH SEE ALSO
The manual, which starts at
.IR /usr/share/doc/diorama/README.md .
)roff";

std::string roff(std::string_view text) {
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char c : text) {
        escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : std::string(1, c);
    }
    return escaped;
}

std::string usageOf(const OptionOutline& option, std::size_t mostNames) {
    std::string usage;
    for (std::size_t i = 0; i < std::min(mostNames, option.names.size()); ++i) {
        usage += fmt::format("{}\\fB{}\\fR", i > 0 ? ", " : "", roff(option.names[i]));
    }
    if (!option.placeholder.empty()) {
        usage += fmt::format("{}\\fI{}\\fR", usage.empty() ? "" : " ", roff(option.placeholder));
    }
    return option.repeats && option.names.empty() ? usage + "..." : usage;
}

std::string synopsisOf(const CommandOutline& program, const CommandOutline& command) {
    std::string synopsis = fmt::format("\\fB{} {}\\fR", program.name, command.name);
    for (const OptionOutline& option : command.options) {
        if (option.isRequired || option.names.empty()) {
            synopsis += option.isRequired ? ' ' + usageOf(option, 1) : " [" + usageOf(option, 1) + ']';
        }
    }
    return synopsis + " [\\fIoptions\\fR]\n.br\n";
}

std::string listOf(const std::vector<OptionOutline>& options) {
    std::string list;
    for (const OptionOutline& option : options) {
        list += fmt::format(".TP\n{}\n{}.\n", usageOf(option, option.names.size()), roff(option.help));
    }
    return list;
}

} // namespace

std::string manPage(const CommandOutline& program, const std::string& version) {
    std::string page = fmt::format(".TH DIORAMA 1 \"\" \"{0} {1}\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n",
                                   program.name, version, roff(program.help));
    for (const CommandOutline& command : program.commands) {
        page += synopsisOf(program, command);
    }
    page += ".SH DESCRIPTION\nA game is a folder of text files, models and sprites. These commands start one, play it, "
            "find its faults\nand pack it for others.\n.SH OPTIONS\n" +
            listOf(program.options) + ".SH COMMANDS\n";
    for (const CommandOutline& command : program.commands) {
        page += fmt::format(".SS {}\n{}.\n{}", command.name, roff(command.help), listOf(command.options));
    }
    return page + std::string(ending);
}

} // namespace diorama
