#include "project/manual/outline.h"

#include <fmt/core.h>

namespace diorama {
namespace {

/// Picks a shell's words for what a value is: a folder, a file or anything else.
const char* byKind(const OptionOutline& option, const char* folder, const char* file, const char* other) {
    const std::string& word = option.placeholder;
    if (word == "GAME" || word == "DIR") {
        return folder;
    }
    return word == "FILE" || word == "PATH" || word == "PNG" ? file : other;
}

/// In single quotes, with a backslash before each character of `special`.
std::string singleQuoted(std::string_view text, std::string_view special = "") {
    std::string result = "'";
    for (const char c : text) {
        result += special.contains(c) ? "\\" : "";
        result += c == '\'' ? R"('\'')" : std::string(1, c);
    }
    return result + '\'';
}

std::string bashCase(const std::string& pattern, const CommandOutline& command) {
    std::string text = "    " + pattern + ")\n        kinds=(";
    std::string words;
    std::string place = "none";
    for (const OptionOutline& option : command.options) {
        const char* kind = byKind(option, "directory", "file", "none");
        place = option.names.empty() && place == "none" ? kind : place;
        for (const std::string& name : option.names) {
            words += name + ' ';
            text += option.placeholder.empty() ? "" : fmt::format("[{}]={} ", name, kind);
        }
    }
    for (const CommandOutline& inner : command.commands) {
        words += inner.name + ' ';
    }
    return text + fmt::format(")\n        words='{}' place={}\n        ;;\n", words, place);
}

std::string zshArguments(const CommandOutline& command) {
    std::string text;
    for (const OptionOutline& option : command.options) {
        const std::string value = fmt::format(":{}:{}", option.placeholder, byKind(option, "_files -/", "_files", " "));
        const std::string many = option.repeats ? "*" : "";
        if (option.names.empty()) {
            text += " \\\n            " + singleQuoted(many + value);
        }
        for (const std::string& name : option.names) {
            text += fmt::format(" \\\n            '{}{}['{}']{}'", many, name, singleQuoted(option.help, "[]\\"),
                                option.placeholder.empty() ? "" : value);
        }
    }
    return text;
}

std::string fishLines(const std::string& start, const CommandOutline& command) {
    std::string text;
    for (const OptionOutline& option : command.options) {
        std::string line;
        for (const std::string& name : option.names) {
            line += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
        }
        if (!option.placeholder.empty()) {
            line += option.names.empty() ? "" : " -r";
            line += byKind(option, " -f -a '(__fish_complete_directories)'", " -F", option.names.empty() ? "" : " -f");
        }
        text += line.empty() ? "" : fmt::format("{}{} -d {}\n", start, line, singleQuoted(option.help, "\\"));
    }
    return text;
}

} // namespace

std::string bashCompletion(const CommandOutline& program) {
    std::string cases;
    for (const CommandOutline& command : program.commands) {
        cases += bashCase(command.name, command);
    }
    return fmt::format(R"sh(_{0}() {{
    local word=$2 before=$3 command=${{COMP_WORDS[1]}} words place
    local -A kinds
    ((COMP_CWORD > 1)) || command=
    case $command in
{1}    esac
    COMPREPLY=()
    if [[ $before != -* || -z ${{kinds[$before]-}} ]] && [[ $word == -* || -z $command ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
        return
    fi
    # Readline completes paths itself, and knows how to quote them.
    case ${{kinds[$before]-$place}} in
    directory) compopt -o dirnames ;;
    file) compopt -o default ;;
    esac
}}
complete -F _{0} {0}
)sh",
                       program.name, cases + bashCase("*", program));
}

std::string zshCompletion(const CommandOutline& program) {
    std::string commands;
    std::string cases;
    for (const CommandOutline& command : program.commands) {
        commands += "\n        " + singleQuoted(command.name + ':' + command.help);
        cases += fmt::format("    {})\n        _arguments{}\n        ;;\n", command.name, zshArguments(command));
    }
    return fmt::format(R"sh(#compdef {}
local curcontext=$curcontext state state_descr line
local -A opt_args
_arguments -C{} ':command:->command' '*::argument:->argument' && return
if [[ $state == command ]]; then
    local -a known=({}
    )
    _describe command known
else
    case $words[1] in
{}    esac
fi
)sh",
                       program.name, zshArguments(program), commands, cases);
}

std::string fishCompletion(const CommandOutline& program) {
    const std::string start = "complete -c " + program.name;
    std::string text = start + " -f\n" + fishLines(start + " -n __fish_use_subcommand", program);
    for (const CommandOutline& command : program.commands) {
        text += fmt::format("{} -n __fish_use_subcommand -a {} -d {}\n", start, command.name,
                            singleQuoted(command.help, "\\"));
        text += fishLines(fmt::format("{} -n 'contains -- {} (commandline -opc)[2]'", start, command.name), command);
    }
    return text;
}

} // namespace diorama
