#include "cli/launch.h"

#include "base/files.h"
#include "platform/controls.h"

#include <iostream>

namespace diorama {
namespace {

/// An author's text must not steer the terminal.
void printLine(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](unsigned char c) { return (c < ' ' && c != '\t' && c != '\n') || c == 0x7F; }, '?');
    std::cerr << line << '\n';
}

} // namespace

void Messages::report(const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Error) {
        lastError_ = diagnostic;
    }
    printLine(toString(diagnostic));
}

void Messages::report(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        report(diagnostic);
    }
}

std::optional<Launch> prepareLaunch(const LaunchOptions& options, Messages& messages) {
    Diagnostics diagnostics;
    const auto game = loadGame(options.game, diagnostics);
    if (const auto controls = mapControls(game ? game->input : InputBindings{}); !controls) {
        diagnostics.error(game->inputWhere, controls.error());
    }
    std::optional<InputFile> file = InputFile{};
    if (options.input) {
        if (const auto text = readTextFile(*options.input, *options.input)) {
            file = parseInputFile(*text, *options.input, diagnostics);
        } else {
            diagnostics.add(text.error());
        }
    }
    messages.report(diagnostics);
    if (diagnostics.hasErrors()) {
        return std::nullopt;
    }
    return Launch{game, options.start.over(file->options), InputPlayer(std::move(file->spans))};
}

std::optional<Playthrough> startPlaythrough(const Launch& launch, const StartOptions& start, Messages& messages) {
    Diagnostics diagnostics;
    std::optional<Playthrough> playthrough = Playthrough::start(launch.game, start, diagnostics, {.print = printLine});
    messages.report(diagnostics);
    return playthrough;
}

int statusOfFailedStart(const LaunchOptions& options, const Messages& messages) {
    const StartOptions& start = options.start;
    const bool namesSomething = start.map || start.spawn || start.language || !start.flags.empty();
    return namesSomething && messages.lastError().where.file.empty() ? exitBadCommandLine : exitGameFault;
}

std::optional<Renderer> makeRenderer(const GameDefinition& game, Messages& messages) {
    auto renderer = Renderer::create();
    if (!renderer) {
        messages.error(renderer.error());
        return std::nullopt;
    }
    std::vector<std::string> names{game.fonts.regular, game.fonts.bold, game.fonts.italic};
    names.insert(names.end(), game.fonts.fallbacks.begin(), game.fonts.fallbacks.end());
    std::erase(names, "");
    std::vector<FontFile> files;
    for (const std::string& name : names) {
        if (auto bytes = game.folder.readBytes(name)) {
            files.push_back({name, std::move(*bytes)});
        } else {
            messages.error(bytes.error());
        }
    }
    if (!files.empty()) {
        Diagnostics faults;
        renderer->setFonts(Fonts(std::move(files), faults));
        messages.report(faults);
    }
    return std::move(*renderer);
}

} // namespace diorama
