#pragma once

#include "dev/live_game.h"
#include "game/playthrough.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama::live_play {

inline const std::string gameToml = R"(start = { map = "main" }
party = ["fox", "hen"]
languages = ["en", "fr"]
[characters.fox]
[characters.hen]
[items.key]
[flags]
arrivals = 0
gifts = 0
)";

inline std::string entity(const std::string& id, const std::string& keys) {
    return "[[entity]]\nid = '" + id + "'\n" + keys + '\n';
}

inline std::string floorAt(const std::string& position, const std::string& size) {
    return "[[scenery]]\nposition = " + position + "\nsize = " + size + '\n';
}

class Live : public testing::Test {
protected:
    Live() {
        folder.write("game.toml", gameToml);
        folder.write("maps/main.toml", meadow);
        folder.write("owl.dialogue", "Owl: Hello.\n");
        folder.write("locale/fr.po", "msgid \"Hello.\"\nmsgstr \"Bonjour.\"\n");
    }

    void start(LiveOptions options = {}) {
        options.game = folder.path();
        live.emplace(std::move(options));
    }

    /// As an author does.
    FileNames save(const std::string& name, const std::string& text) {
        folder.write(name, text);
        return live->reload({name});
    }

    void play(std::string lines) {
        if (!live->isRunning()) {
            throw std::runtime_error(faults());
        }
        std::ranges::replace(lines, ';', '\n');
        Diagnostics diagnostics;
        for (InputPlayer input(parseInputFile(lines, "", diagnostics).value().spans); !input.isOver();) {
            live->step(input.next());
        }
    }

    /// Every note since the last call, a line each.
    std::string notes() {
        std::string text;
        for (const Note& note : live->takeNotes()) {
            text += note.kind == Note::Kind::Command ? "" : (text.empty() ? "" : "\n") + note.text;
        }
        return text;
    }

    std::string ask(const std::string& lua) {
        notes();
        live->run(lua);
        return notes();
    }

    std::string faults() {
        std::string text;
        for (const Diagnostic& fault : live->faults()) {
            text += toString(fault) + '\n';
        }
        return text;
    }

    std::string words() {
        const TextBox* box = live->playthrough().state().conversations.box();
        return box == nullptr ? "(none)" : box->line.text.plain.substr(0, box->typewriter.shown());
    }

    World& world() { return live->playthrough().world(); }
    Vec3 position() { return world().leader().position(); }
    Vec3 positionOf(const std::string& id) { return world().entities[world().map->entityIndices.at(id)].position(); }

    TempFolder folder;
    std::optional<LiveGame> live;
};

} // namespace diorama::live_play
