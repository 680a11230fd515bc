#include "scaling_games.h"

#include "course.h"
#include "terrain.h"

#include <fmt/core.h>

#include <cmath>

namespace diorama {
namespace {

constexpr int plotSide = 16;

constexpr std::string_view gameText = R"(start = { map = "map0" }
party = ["pip", "bram", "wren"]
characters = { pip = {}, bram = {}, wren = {} }
[flags]
is_open = true
)";

constexpr std::string_view scriptText = R"(
function events.notice() end
function behaviors.fidget(npc)
  npc:face(math.random(360))
  wait(0.1)
end
)";

/// Where it is on its plot, and its keys, in which # stands for the plot's number and @ for a point a little east.
struct Resident {
    int x = 0;
    int z = 0;
    std::string_view keys;
};

constexpr auto residents = std::to_array<Resident>({
    {-6, -6, "type = 'npc'\nbehavior = 'guard'\nvision = 2\non_spot = 'notice'\npath = [@, 'e#_0']"},
    {-6, -3, "type = 'npc'\nbehavior = 'wander'\nwander_radius = 1"},
    {-6, 0, "type = 'npc'\nbehavior = 'face_player'\ninteract = { kind = 'cutscene', event = 'notice' }"},
    {-6, 3, "type = 'npc'\nbehavior = 'fidget'"},
    {-6, 6, "type = 'platform'\nsize = [1, 0.3, 1]\npath = [@]"},
    {0, -6, "type = 'spring'\nlaunch_speed = 8"},
    {0, -3, "type = 'hazard'\nsize = [1, 1, 1]"},
    {0, 3, "type = 'droplet'"},
    {0, 6, "type = 'plate'\nflag = 'plate#'"},
    {3, -6, "type = 'pickup'\nitem = 'acorn'"},
    {3, -3, "type = 'prop'\nwhen = 'is_open'"},
    {3, 3, "type = 'grass'"},
    {3, 6, "type = 'trigger'\nsize = [1, 2, 1]\nevent = 'notice'"},
    {6, -6, "type = 'checkpoint'\nsize = [1, 2, 1]"},
    {6, -3, "type = 'enemy'\nbehavior = 'chase'\nnotice = 1\nwander_radius = 1"},
});

std::string replaced(std::string text, char mark, const std::string& with) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
        text.replace(at, 1, with);
    }
    return text;
}

std::string fenceText(double x, double z, double width, double depth) {
    std::string text;
    for (const double side : {-0.5, 0.5}) {
        constexpr auto wall = "[[scenery]]\nposition = [{}, -10, {}]\nsize = [{}, 30, {}]\n";
        text += fmt::format(wall, x + side * width, z, 1, depth) + fmt::format(wall, x, z + side * depth, width, 1);
    }
    return text;
}

/// Fenced flat ground in plots, each with the same entities; the first is round the origin.
std::string plotsText(int columns, int rows) {
    const double x = (columns - 1) * plotSide / 2.0;
    const double z = (rows - 1) * plotSide / 2.0;
    std::string text = fmt::format("[[scenery]]\nposition = [{}, -1, {}]\nsize = [{}, 1, {}]\n", x, z,
                                   columns * plotSide, rows * plotSide);
    text += fenceText(x, z, columns * plotSide, rows * plotSide) + "[[entity]]\nid = 'start'\ntype = 'spawn'\n";
    for (int plot = 0; plot < columns * rows; ++plot) {
        for (std::size_t i = 0; i < residents.size(); ++i) {
            const int atX = plot % columns * plotSide + residents[i].x;
            const int atZ = plot / columns * plotSide + residents[i].z;
            const std::string keys = replaced(std::string(residents[i].keys), '#', std::to_string(plot));
            text += fmt::format("[[entity]]\nid = 'e{}_{}'\nposition = [{}, 0, {}]\n{}\n", plot, i, atX, atZ,
                                replaced(keys, '@', fmt::format("[{}, 0, {}]", atX + 3, atZ)));
        }
    }
    return text;
}

std::string flagsText(std::string_view stem, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += fmt::format("{}{} = false\n", stem, i);
    }
    return text;
}

void writeBase(const TempFolder& folder, int plots, std::string_view moreFlags = {}, std::string_view moreItems = {}) {
    folder.write("game.toml", fmt::format("{}{}{}[items]\nacorn = {{}}\n{}", gameText, flagsText("plate", plots),
                                          moreFlags, moreItems));
    folder.write("scripts/main.lua", scriptText);
}

void writeEntities(const TempFolder& folder, int count) {
    const int plots = count / static_cast<int>(residents.size());
    const int columns = plots % 20 == 0 ? 10 : 5;
    writeBase(folder, plots);
    folder.write("maps/map0.toml", plotsText(columns, plots / columns));
}

/// The same ground, cut finer.
void writeTriangles(const TempFolder& folder, int count) {
    constexpr double side = 60;
    writeBase(folder, 0);
    writeTerrain(folder, side, static_cast<std::uint32_t>(std::lround(std::sqrt(count / 2))));
    folder.write(
        "maps/map0.toml",
        fmt::format(
            "[[scenery]]\nmodel = 'ground.gltf'\n{}[[entity]]\nid = 'start'\ntype = 'spawn'\nposition = [0, {}, 0]\n",
            fenceText(0, 0, side, side), course::groundHeight(0, 0)));
}

/// In a ring, each with an exit to the next.
void writeMaps(const TempFolder& folder, int count) {
    writeBase(folder, 1);
    for (int i = 0; i < count; ++i) {
        folder.write(
            fmt::format("maps/map{}.toml", i),
            fmt::format(
                "{}[[entity]]\nid = 'road'\ntype = 'exit'\nposition = [6, 0, 6]\nsize = [1, 2, 1]\nmap = 'map{}'\n",
                plotsText(1, 1), (i + 1) % count));
    }
}

/// One file, which starts to play on arrival: each title has five lines, and leads to the next.
void writeDialogue(const TempFolder& folder, int lines) {
    writeBase(folder, 1);
    folder.write("maps/map0.toml", "on_enter = 'talk'\n" + plotsText(1, 1));
    folder.write("scripts/talk.lua", "function events.talk() say('dialogue/talk.dialogue', 'part0') end");
    std::string text;
    for (int part = 0; part < lines / 5; ++part) {
        text += fmt::format("~ part{0}\nPip: This is part {0}.\nif is_open\n\tBram: The way to {0} is open.\n"
                            "Wren: Shall we leave {0}?\n- Yes, leave {0}\n\t=> part{1}\n- No, stay at {0}\n\t=> END\n",
                            part, (part + 1) % (lines / 5));
    }
    folder.write("dialogue/talk.dialogue", text);
}

/// A third each of flags, items held, and entries of `state`.
void writeSave(const TempFolder& folder, int count) {
    const int third = count / 3;
    std::string items;
    for (int i = 0; i < third; ++i) {
        items += fmt::format("item{} = {{}}\n", i);
    }
    writeBase(folder, 1, flagsText("seen", third), items);
    folder.write("maps/map0.toml", plotsText(1, 1));
    folder.write("scripts/hoard.lua", fmt::format(R"(on("map_changed", function()
  for i = 0, {} do
    flags["seen" .. i] = true
    inventory.add("item" .. i)
    state["note" .. i] = {{ count = i, at = {{ i, 0, 0 }} }}
  end
end))",
                                                  third - 1));
}

} // namespace

const std::array<Growth, 5> growths{{{"entities", "entities", 150, writeEntities},
                                     {"triangles", "triangles", 20'000, writeTriangles},
                                     {"maps", "maps", 6, writeMaps},
                                     {"dialogue", "dialogue lines", 2000, writeDialogue},
                                     {"save", "saved values", 1500, writeSave, true}}};

} // namespace diorama
