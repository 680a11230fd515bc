#pragma once

#include "editor/model/catalogue.h"
#include "editor/model/operations.h"
#include "editor/model/workspace.h"
#include "support/scene.h"

#include <gmock/gmock.h>

namespace diorama::editor {

inline Thing entity(std::string id) {
    return {Thing::Kind::Entity, std::move(id)};
}

inline Thing inside(std::string id) {
    return {Thing::Kind::Inside, std::move(id)};
}

inline Thing scenery(std::size_t index) {
    return {.kind = Thing::Kind::Scenery, .index = index};
}

/// A tiny real game, open in a workspace.
struct Opened : testing::Test {
    /// `more` follows the meadow.
    void open(const std::string& more = "") {
        scene.map(meadow + more).start();
        workspace.emplace(scene.folder().path());
    }

    void edit(const std::function<void(MapEdit&)>& change) {
        const Outcome outcome = workspace->edit("Test", change);
        EXPECT_TRUE(outcome.has_value()) << outcome.error();
    }

    void add(std::string_view name, Vec3 position) {
        const std::vector<Recipe> recipes = catalogueOf(*workspace->game(), workspace->resources());
        edit([&](MapEdit& map) { std::ranges::find(recipes, name, &Recipe::name)->make(map, {position}); });
    }

    /// As another program would, with the watcher's word of it.
    void saveElsewhere(const std::string& file, std::string_view text) {
        scene.folder().write(file, text);
        workspace->notice({file});
    }

    [[nodiscard]] const MapVersion& mapVersion() const { return *workspace->mapVersion(); }
    [[nodiscard]] const Item& item(const Thing& thing) const {
        return mapVersion().items.at(mapVersion().indices.at(thing));
    }
    [[nodiscard]] std::string text() const { return *mapVersion().text; }

    Scene scene;
    std::optional<Workspace> workspace;
};

} // namespace diorama::editor
