#include "cli/command_line.h"

#include "base/text.h"
#include "cli/check_command.h"
#include "cli/fight_command.h"
#include "cli/play_command.h"
#include "cli/project_commands.h"
#include "cli/run_command.h"
#include "cli/solve_command.h"
#include "cli/strings_command.h"
#include "cli/test_command.h"
#include "desktop/options.h"
#include "dialogue/terminal.h"
#include "editor/editor.h"
#include "world/types/entity_types.h"

#include <iostream>

namespace diorama {
namespace {

/// A command keeps its options alive in its callback, and leaves its exit status here.
using Status = int&;

void addPlay(CLI::App& program, Status status) {
    auto options = std::make_shared<PlayOptions>();
    CLI::App& command = *program.add_subcommand("play", "Plays a game in a window");
    addPlayOptions(command, *options);
    const CLI::Option* dev = command.add_flag("--dev")->description(
        "Reloads files as they are saved, and adds overlays, rewind and a console");
    command.callback([options, dev, &status] { status = *dev ? playWithTools(*options) : playInWindow(*options); });
}

void addRun(CLI::App& program, Status status) {
    auto options = std::make_shared<RunOptions>();
    CLI::App& command = *program.add_subcommand("run", "Runs a game with no window, and prints its last state");
    addLaunchOptions(command, options->launch);
    addNumber(command, "--ticks", options->ticks, "Runs this many ticks, however long the input is");
    addText(command, "--trace", "FILE", options->trace, "Writes the state after every tick");
    addText(command, "--screenshot", "PNG", options->screenshot, "Writes a picture of the last tick");
    CLI::Option* film = addText(command, "--film", "DIR", options->film, "Writes 30 pictures a second there");
    addNumber(command, "--film-from", options->filmFrom, "Begins the film at this tick")->needs(film);
    command.callback([options, &status] { status = runHeadless(*options); });
}

void addCheck(CLI::App& program, Status status) {
    auto options = std::make_shared<CheckCommand>();
    CLI::App& command = *program.add_subcommand("check", "Finds faults in a game without anyone playing it");
    addGame(command, options->game);
    addText(command, "--map", "ID", options->map, "Checks this map only");
    command.add_flag("--json", options->printsJson, "Prints the findings as JSON");
    addText(command, "--replays", "DIR", options->replays, "Writes an input file there that shows each leak");
    addText(command, "--pictures", "DIR", options->pictures, "Writes a picture there of each map from above");
    command.callback([options, &status] { status = runCheck(*options); });
}

void addTest(CLI::App& program, Status status) {
    auto options = std::make_shared<TestOptions>();
    CLI::App& command = *program.add_subcommand("test", "Runs a game's playtests");
    addGame(command, options->game);
    command.add_option("NAME", options->names, "Runs only these")->type_name("");
    addText(command, "--junit", "FILE", options->junit, "Writes the results as JUnit XML");
    addNumber(command, "--monkey", options->monkey, "Plays this many ticks of random input on every map");
    addNumber(command, "--seed", options->seed, "Seeds the monkey (default 0)");
    addText(command, "--out", "DIR", options->out, "Where failures leave their files (default: test-failures)");
    addText(command, "--replays", "DIR", options->replays, "Writes each test's play there as an input file");
    command.callback([options, &status] { status = runTests(*options); });
}

void addSolve(CLI::App& program, Status status) {
    auto options = std::make_shared<SolveCommand>();
    CLI::App& command = *program.add_subcommand("solve", "Finds out whether the game can be finished, from everywhere");
    addStartOptions(command, options->launch);
    addText(command, "--goal", "CONDITION", options->options.goal,
            "What counts as finishing (default: the game's goal)");
    command.add_option("--without", options->options.without, "An item, an ability or a flag to do without")
        ->type_name("NAME")
        ->allow_extra_args(false);
    const auto readSeconds = [options](const std::string& text) {
        options->options.seconds = parseNumber(trimmed(text)).value_or(-1);
        if (options->options.seconds < 0) {
            throw CLI::ValidationError("--seconds", "takes a number, 0 or more, not " + inQuotes(text));
        }
    };
    command.add_option_function<std::string>("--seconds", readSeconds, "Gives up after so long (default 900)")
        ->type_name("N");
    addText(command, "--replays", "DIR", options->replays, "Writes input files that show what it found, and story.svg");
    addText(command, "--graph", "SVG", options->graph, "Draws what unlocks what");
    command.add_flag("--json", options->printsJson, "Prints the verdict as JSON");
    command.callback([options, &status] { status = runSolve(*options); });
}

void addFight(CLI::App& program, Status status) {
    auto options = std::make_shared<FightCommand>();
    CLI::App& command = *program.add_subcommand("fight", "Fights one battle many times, and counts how it ends");
    addStartOptions(command, options->launch);
    addText(command, "--encounter", "TOML", options->encounter, "The encounter, as a map would give it")->required();
    addNumber(command, "--runs", options->runs, "How many times (default 1000)");
    const auto readSkill = [options](const std::string& text) {
        options->skill = parseNumber(trimmed(text)).value_or(-1);
        if (options->skill < 0 || options->skill > 1) {
            throw CLI::ValidationError("--skill", "takes a number from 0 to 1, not " + inQuotes(text));
        }
    };
    command
        .add_option_function<std::string>("--skill", readSkill, "The share of timed presses that succeed (default 0.5)")
        ->type_name("S");
    command.add_flag("--json", options->printsJson, "Prints the counts as JSON");
    command.callback([options, &status] { status = runFights(*options); });
}

void addTalk(CLI::App& program, Status status) {
    auto options = std::make_shared<dialogue::TalkOptions>();
    CLI::App& command = *program.add_subcommand("talk", "Plays one dialogue file in the terminal");
    command
        .add_option_function<std::string>(
            "FILE", [options](const std::string& text) { options->file = text; }, "A .dialogue file")
        ->required()
        ->type_name("");
    addText(command, "--title", "T", options->title, "Starts at this title");
    addSettings(command, "--set", options->settings, "Gives a variable a value; may be repeated");
    const auto readChoices = [options](const std::string& list) {
        options->choices.emplace();
        for (const std::string_view choice :
             trimmed(list).empty() ? std::vector<std::string_view>() : split(list, ',')) {
            options->choices->push_back(wholeNumber<int>("--choose", choice));
        }
    };
    command.add_option_function<std::string>("--choose", readChoices, "Takes these responses instead of asking")
        ->type_name("1,2,...");
    command.add_flag("--check", options->checkOnly, "Only compiles it");
    command.callback([options, &status] {
        // The file is played without its game, but may name that game's actions.
        Diagnostics ignored;
        std::error_code unused;
        if (const auto game =
                loadGame(dialogue::gameAround(std::filesystem::absolute(options->file, unused)), ignored)) {
            options->actions = game->actions;
        }
        status = dialogue::talk(*options, std::cin, std::cout, std::cerr);
    });
}

void addEdit(CLI::App& program, Status status) {
    auto options = std::make_shared<editor::EditorOptions>();
    CLI::App& command = *program.add_subcommand("edit", "Opens a game's maps in the editor");
    addGame(command, options->game);
    addText(command, "--map", "ID", options->map, "Opens this map first");
    command.callback([options, &status] { status = editor::runEditor(*options); });
}

void addStrings(CLI::App& program, Status status) {
    auto game = std::make_shared<std::filesystem::path>();
    auto output = std::make_shared<std::optional<std::filesystem::path>>();
    CLI::App& command = *program.add_subcommand("strings", "Writes a game's template for translators");
    addGame(command, *game);
    addText(command, "-o,--output", "FILE", *output, "Where to (default: locale/ID.pot in the game)");
    command.callback([game, output, &status] { status = writeStrings(*game, *output); });
}

void addScreens(CLI::App& program, Status status) {
    auto game = std::make_shared<std::filesystem::path>();
    CLI::App& command =
        *program.add_subcommand("screens", "Copies the engine's title, pause and save screens into a game's scripts");
    addGame(command, *game);
    command.callback([game, &status] { status = copyScreens(*game); });
}

void addNew(CLI::App& program, Status status) {
    auto options = std::make_shared<NewOptions>();
    CLI::App& command = *program.add_subcommand("new", "Writes a small game to start from");
    addPath(command, "DIR", options->folder, "A new or empty folder");
    CLI::Option* refresh = command.add_flag("--refresh", options->refreshes,
                                            "Only updates an existing game's schemas and Lua annotations");
    addText(command, "--template", "NAME", options->templateName,
            "Which game to start from: garden (the default) or rpg")
        ->excludes(refresh);
    addText(command, "--copy-kit", "NAME", options->copiedKit, "Also copies that kit into the game, to be changed")
        ->needs(refresh);
    command.callback([options, &status] { status = runNew(*options); });
}

void addPack(CLI::App& program, Status status) {
    auto options = std::make_shared<PackOptions>();
    CLI::App& command =
        *program.add_subcommand("pack", "Checks a game, and packs it for players on Linux or in a browser");
    addGame(command, options->game);
    addText(command, "-o,--output", "PATH", options->output, "A new or empty folder, a new file, or an earlier pack");
    const std::map<std::string, PackTarget> targets{
        {"linux", PackTarget::Linux}, {"web", PackTarget::Web}, {"html", PackTarget::Html}};
    const auto chooseTarget = [options, targets](const std::string& name) {
        if (!targets.contains(name)) {
            throw CLI::ValidationError("--target", "is linux, web or html, not " + inQuotes(name));
        }
        options->target = targets.at(name);
    };
    command
        .add_option_function<std::string>(
            "--target", chooseTarget, "linux (the default), web for a folder to put on a site, or html for one file")
        ->type_name("TARGET");
    command.add_flag("--archive", options->isArchive, "Writes one .tar.gz for Linux, or one .zip for a browser");
    command.add_flag("--list", options->lists, "Names the files that ship and those left out; needs no --output");
    command.callback([options, &status] { status = runPack(*options); });
}

void defineProgram(CLI::App& program, Status status) {
    program.name("diorama")->description("An engine for the overworld of paper RPGs.");
    addHelpAndVersion(program);
    program.require_subcommand(1);
    addNew(program, status);
    addPlay(program, status);
    addRun(program, status);
    addEdit(program, status);
    addCheck(program, status);
    addTest(program, status);
    addSolve(program, status);
    addFight(program, status);
    addTalk(program, status);
    addStrings(program, status);
    addScreens(program, status);
    addPack(program, status);
}

CommandOutline outlineOf(const CLI::App& command) {
    CommandOutline outline{command.get_name(), command.get_description()};
    for (const CLI::Option* option : command.get_options()) {
        const bool isPlaced = option->get_positional();
        const std::string names = isPlaced ? "" : option->get_name(false, true);
        outline.options.push_back({.names = isPlaced ? std::vector<std::string>() : CLI::detail::split(names, ','),
                                   .placeholder = isPlaced ? option->get_name() : option->get_type_name(),
                                   .help = option->get_description(),
                                   .isRequired = option->get_required(),
                                   .repeats = option->get_expected_max() > 1});
    }
    for (const CLI::App* inner : command.get_subcommands({})) {
        outline.commands.push_back(outlineOf(*inner));
    }
    return outline;
}

} // namespace

CommandOutline outlineCommandLine() {
    CLI::App program;
    int status = exitDone;
    defineProgram(program, status);
    return outlineOf(program);
}

int runCommandLine(int argc, char** argv) {
    CLI::App program;
    int status = exitDone;
    defineProgram(program, status);
    return parseAndRun(program, argc, argv, status);
}

} // namespace diorama
