#pragma once

#include "base/text.h"
#include "desktop/play.h"

#include <CLI/CLI.hpp>

#include <charconv>

/// What the command lines of `diorama` and of a packed game share.
namespace diorama {

template <class T>
CLI::Option* addText(CLI::App& command, const char* name, const char* placeholder, std::optional<T>& into,
                     const char* help) {
    return command.add_option_function<std::string>(
                      name, [&into](const std::string& text) { into = text; }, help)
        ->type_name(placeholder);
}

/// CLI11's own reading takes "010" for eight, and "-1" for the largest number.
template <class T>
T wholeNumber(const char* name, std::string_view text) {
    T number = 0;
    text = trimmed(text);
    if (const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
        error != std::errc{} || end != text.end() || text.starts_with('-')) {
        throw CLI::ValidationError(name, "takes a whole number, 0 or more, not " + inQuotes(text));
    }
    return number;
}

template <class T>
CLI::Option* addNumber(CLI::App& command, const char* name, std::optional<T>& into, const char* help) {
    return command
        .add_option_function<std::string>(
            name, [name, &into](const std::string& text) { into = wholeNumber<T>(name, text); }, help)
        ->type_name("N");
}

CLI::Option* addSettings(CLI::App& command, const char* name, std::vector<std::string>& into, const char* help);
void addPath(CLI::App& command, const char* name, std::filesystem::path& into, const char* help);
void addGame(CLI::App& command, std::filesystem::path& game);
/// Adds the game, and the options that say how it stands at its start.
void addStartOptions(CLI::App& command, LaunchOptions& options);
/// Adds those, and the options of a game that is then played.
void addLaunchOptions(CLI::App& command, LaunchOptions& options);
void addPlayOptions(CLI::App& command, PlayOptions& options);
void addHelpAndVersion(CLI::App& program);

/// Runs the callbacks of what the arguments ask for, which leave their exit status in `status`. Returns the program's.
[[nodiscard]] int parseAndRun(CLI::App& program, int argc, char** argv, const int& status);

} // namespace diorama
