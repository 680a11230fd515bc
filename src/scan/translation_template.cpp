#include "scan/translation_template.h"

#include "content/kits/kit.h"
#include "dialogue/script.h"
#include "game/menus/screens.h"
#include "game/menus/settings_list.h"
#include "game/place_names.h"
#include "game/texts.h"
#include "scan/lua_texts.h"
#include "scan/pot_writer.h"
#include "scan/shipment.h"

namespace diorama {
namespace {

void addDialogue(const GameDefinition& game, std::vector<SourceText>& texts, Diagnostics& diagnostics) {
    for (const std::string& name : dialogueFilesOf(game)) {
        if (const std::optional<dialogue::Script> script =
                dialogue::Script::load(game.folder, name, diagnostics, game.actions)) {
            for (const dialogue::Translatable& line : script->strings()) {
                const char* between = line.speaker.empty() || line.notes.empty() ? "" : "\n";
                texts.push_back({.context = line.context,
                                 .text = line.text,
                                 .comment = line.speaker + between + line.notes,
                                 .where = line.where});
            }
        }
    }
}

void addNames(const GameDefinition& game, std::vector<SourceText>& texts) {
    const auto add = [&](const std::string& text, const char* what) {
        texts.push_back({.text = text, .comment = what, .where = {"game.toml"}});
    };
    add(game.title, "The game's title");
    for (const auto& [id, character] : game.characters) {
        add(character.name, "A character's name");
        for (const AbilitySlot& slot : character.abilities) {
            add(slot.label, "An ability");
        }
    }
    for (const auto& [id, action] : game.ownActions) {
        add(action.name, "What a key does");
    }
    for (const auto& [id, item] : game.items) {
        add(item.name, "An item's name");
        add(item.description, "An item's description");
    }
    for (const auto& [id, track] : game.music) {
        add(track.name, "The name of a piece of music");
    }
    for (const Reference& text : game.kitMentions.texts) {
        texts.push_back({.text = text.name, .comment = "From a kit's table", .where = text.where});
    }
    for (const std::string& id : game.mapIds) {
        if (const Reference name = placeName(game, id)) {
            texts.push_back({.text = name.name, .comment = "The name of a place", .where = name.where});
        }
    }
}

} // namespace

std::vector<std::string> textsOfEngine() {
    std::vector<std::string> texts;
    std::ranges::transform(findLuaTexts(engineScreens(), ""), std::back_inserter(texts), &SourceText::text);
    const std::vector<std::string_view> settings = settingsTexts();
    texts.insert(texts.end(), settings.begin(), settings.end());
    texts.insert(texts.end(), engineTexts.begin(), engineTexts.end());
    return texts;
}

std::string translationTemplate(const GameDefinition& game, Diagnostics& diagnostics) {
    std::vector<SourceText> texts;
    addNames(game, texts);
    addDialogue(game, texts, diagnostics);
    for (const std::string& name : scriptFilesOf(game)) {
        if (const auto source = readGameText(game, name)) {
            std::ranges::move(findLuaTexts(*source, name), std::back_inserter(texts));
        } else {
            diagnostics.add(source.error());
        }
    }
    for (const std::string& text : textsOfEngine()) {
        texts.push_back({.text = text, .comment = "The engine's menus and prompts"});
    }
    for (const char* key : {"Space", "Enter", "Escape", "Backspace", "Tab"}) {
        texts.push_back({.context = "key", .text = key, .comment = "What is printed on a key"});
    }
    return writePot(game.title, texts);
}

} // namespace diorama
