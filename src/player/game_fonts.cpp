#include "player/game_fonts.h"

namespace diorama {

std::vector<std::string> fontFilesOf(const GameDefinition& game) {
    std::vector<std::string> names{game.fonts.regular, game.fonts.bold, game.fonts.italic};
    names.insert(names.end(), game.fonts.fallbacks.begin(), game.fonts.fallbacks.end());
    std::erase(names, "");
    return names;
}

Fonts loadFonts(const GameDefinition& game, Diagnostics& diagnostics) {
    std::vector<FontFile> files;
    for (const std::string& name : fontFilesOf(game)) {
        if (auto bytes = game.folder.readBytes(name)) {
            files.push_back({name, std::move(*bytes)});
        } else {
            diagnostics.error({}, bytes.error());
        }
    }
    return {std::move(files), diagnostics};
}

std::optional<Renderer> makeRenderer(const GameDefinition& game, Messages& messages) {
    auto renderer = Renderer::create();
    if (!renderer) {
        messages.error(renderer.error());
        return std::nullopt;
    }
    Diagnostics faults;
    renderer->setFonts(loadFonts(game, faults));
    messages.report(faults);
    return std::move(*renderer);
}

} // namespace diorama
