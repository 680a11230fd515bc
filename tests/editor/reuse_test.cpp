#include "base/random.h"
#include "editor/opened.h"
#include "editor/view/frozen_view.h"

#include <fmt/core.h>

namespace diorama::editor {
namespace {

using Reuse = Opened;

TEST_F(Reuse, OnlyAChangeThatShowsGivesTheRendererANewBackdrop) {
    open("[[tiles]]\nlegend = { a = {} }\nrows = ['aa', 'a']\n[[entity]]\nid = 'post'\ntype = 'marker'");
    FrozenView view;
    const auto backdrop = [&] { return view.frame({mapVersion()}, {}, {}).backdrop; };
    const auto first = backdrop();
    const auto collision = mapVersion().map->scenery.front().mesh;
    edit([](MapEdit& map) { moveThings(map, {entity("post")}, {.shift = {1, 0, 0}}); });
    EXPECT_EQ(backdrop(), first);
    EXPECT_EQ(mapVersion().map->scenery.front().mesh, collision);

    const std::vector<std::tuple<Thing, std::string, std::string>> changes{
        {scenery(0), "color", "'#123'"},
        {scenery(0), "heading", "5"},
        {scenery(0), "shape", "'cone'"},
        {scenery(0), "outline", "false"},
        {scenery(0), "when", "'true'"},
        {scenery(0), "visible", "false"},
        {{.kind = Thing::Kind::Tiles}, "rows", "['aa', 'aa']"},
        {{}, "sky", "'#000'"},
        {{}, "fog", "{ end = 99 }"},
        {{}, "light", "{ heading = 3 }"}};
    for (const auto& [thing, key, value] : changes) {
        edit([&](MapEdit& map) { map.set(thing, {key}, parseValue(value).value()); });
        EXPECT_NE(backdrop(), first) << key;
        workspace->undo();
        EXPECT_EQ(backdrop(), first) << key;
    }
}

TEST_F(Reuse, RememberedPiecesOfALongFileKeepTheirValuesAndLines) {
    std::string crowd;
    for (int i = 0; i < 600; ++i) {
        crowd += fmt::format("[[entity]]\nid = 'e{0}'\ntype = 'marker'\nposition = [{0}, 0, 0]\n", i);
    }
    open(crowd);
    Random random{3};
    for (int round = 0; round < 6; ++round) {
        const Thing changed = entity(fmt::format("e{}", random.below(600)));
        edit([&](MapEdit& map) { map.set(changed, {"heading"}, numberNode(round + 1)); });
        EXPECT_EQ(item(changed).heading, round + 1);
        const std::string whole = text();
        for (const int number : {0, 300, 599}) {
            const std::string id = fmt::format("e{}", number);
            const EntityDefinition& loaded = *item(entity(id)).entity;
            EXPECT_EQ(loaded.position.x, number);
            EXPECT_EQ(loaded.where.file, "maps/main.toml");
            EXPECT_EQ(loaded.where.line, std::ranges::count(whole.substr(0, whole.find('\'' + id + '\'')), '\n'));
        }
    }
}

} // namespace
} // namespace diorama::editor
