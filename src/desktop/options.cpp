#include "desktop/options.h"

#include <iostream>

namespace diorama {
namespace {

/// CLI11 would only say that a command is required.
std::string complaintAbout(const CLI::App& program, const CLI::ParseError& error, std::string_view firstWord) {
    if (program.get_require_subcommand_min() == 0 || !program.get_subcommands().empty() || firstWord.starts_with('-')) {
        return error.what();
    }
    std::vector<std::string> known;
    for (const CLI::App* command : program.get_subcommands({})) {
        known.push_back(command->get_name());
    }
    return "unknown command " + inQuotes(firstWord) + suggestion(firstWord, known);
}

} // namespace

CLI::Option* addSettings(CLI::App& command, const char* name, std::vector<std::string>& into, const char* help) {
    const auto check = [](const std::string& text) {
        return std::string(text.contains('=') && !text.contains('\n') ? "" : "takes NAME=VALUE");
    };
    return command.add_option(name, into, help)->type_name("NAME=VALUE")->allow_extra_args(false)->check(check);
}

void addPath(CLI::App& command, const char* name, std::filesystem::path& into, const char* help) {
    command.add_option_function<std::string>(
               name, [&into](const std::string& text) { into = text; }, help)
        ->required()
        ->type_name("");
}

void addGame(CLI::App& command, std::filesystem::path& game) {
    addPath(command, "GAME", game, "The game's folder");
}

void addStartOptions(CLI::App& command, LaunchOptions& options) {
    addGame(command, options.game);
    addText(command, "--map", "ID", options.start.map, "Starts on this map");
    addText(command, "--spawn", "ID", options.start.spawn, "Starts at this spawn");
    addNumber(command, "--seed", options.start.seed, "Seeds the random numbers (default 0)");
    addSettings(command, "--flag", options.start.flags, "Gives a flag its first value; may be repeated");
    addSettings(command, "--item", options.start.items, "Starts with that many of an item; may be repeated")
        ->type_name("NAME=COUNT");
    addText(command, "--party", "A,B", options.start.party, "Starts with this party; the first leads");
    addText(command, "--saves", "DIR", options.start.saves, "Keeps saves in this folder");
    addText(command, "--load", "SLOT", options.start.load, "Goes on from this save; SLOT.bak is its backup");
}

void addLaunchOptions(CLI::App& command, LaunchOptions& options) {
    addStartOptions(command, options);
    addText(command, "--input", "FILE", options.input, "Plays this input file");
    addText(command, "--lang", "L", options.start.language, "Plays in this language");
    command.add_flag("--title", options.start.title, "Begins at the title screen");
    addText(command, "--encounter", "TOML", options.start.encounter, "Begins in a battle with this encounter");
    const auto settleBattles = [&options](const std::string& name) {
        options.start.battles = battleResultCalled(name);
        if (!options.start.battles) {
            throw CLI::ValidationError("--battles", "is won, fled or lost, not " + inQuotes(name));
        }
    };
    command
        .add_option_function<std::string>("--battles", settleBattles, "Ends every battle at once: won, fled or lost")
        ->type_name("RESULT");
}

void addPlayOptions(CLI::App& command, PlayOptions& options) {
    addLaunchOptions(command, options.launch);
    addText(command, "--record", "FILE", options.record, "Writes what is played as an input file");
}

void addHelpAndVersion(CLI::App& program) {
    program.set_version_flag("--version", "diorama " DIORAMA_VERSION, "Prints the version");
    program.set_help_flag("-h,--help", "Prints this help");
}

int parseAndRun(CLI::App& program, int argc, char** argv, const int& status) try {
    if (argc < 2) {
        std::cerr << program.help();
        return exitBadCommandLine;
    }
    program.parse(argc, argv);
    return status;
} catch (const CLI::Success& request) {
    return program.exit(request);
} catch (const CLI::ParseError& error) {
    Messages().error(complaintAbout(program, error, argv[1]) + " (see \"" + program.get_name() + " --help\")");
    return exitBadCommandLine;
} catch (const std::bad_alloc&) {
    Messages().error("there is not enough memory for this game");
    return exitGameFault;
} catch (const std::exception& error) {
    Messages().error(std::string("Diorama cannot go on: ") + error.what());
    return exitGameFault;
}

} // namespace diorama
