#include "editor/model/house.h"

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;

constexpr double wall = 0.3;
constexpr double eaves = 0.5;
constexpr double ridge = 2;
constexpr Vec3 doorway{2, 2.6, 0.5};

constexpr std::string_view plaster = "#e8d5b0";
constexpr std::string_view boards = "#b98a5a";
constexpr std::string_view tiles = "#b5533c";
constexpr std::string_view doorWood = "#7a4a2a";

} // namespace

void addHouse(MapEdit& edit, const Site& site) {
    const Thing inside = edit.add(Kind::Inside, tableNode({{"id", textNode(edit.freeId("house"))}}));
    const auto at = [&](double x, double y, double z) { return pointNode(site.position + Vec3{x, y, z}); };
    const auto piece = [&](const Node& more, const Node& position, Vec3 size, std::string_view color) {
        const Node keys = tableNode({{"position", position}, {"size", pointNode(size)}, {"color", textNode(color)}});
        edit.add(Kind::Scenery, overlaid(more, keys));
    };
    const auto [width, height, depth] = houseSize;
    const double side = (width - wall) / 2;
    const double front = (depth - wall) / 2;

    const Node within = tableNode({{"inside", textNode(inside.id)}});
    piece(within, at(0, 0, 0), {width - 2 * wall, 0.05, depth - wall}, boards);
    piece(within, at(0, 0, -front), {width - 2 * wall, height, wall}, plaster);
    piece(within, at(-side, 0, 0), {wall, height, depth}, plaster);
    piece(within, at(side, 0, 0), {wall, height, depth}, plaster);

    // The front and the roof belong to the outside, so that they fade with it and let the camera see in.
    const double pier = (width - doorway.x) / 2 - wall;
    piece({}, at(-(doorway.x + pier) / 2, 0, front), {pier, height, wall}, plaster);
    piece({}, at((doorway.x + pier) / 2, 0, front), {pier, height, wall}, plaster);
    piece({}, at(0, doorway.y, front), {doorway.x, height - doorway.y, wall}, plaster);
    piece(tableNode({{"solid", {false}}}), at(0, 0, front), {doorway.x, doorway.y, 0.1}, doorWood);
    const Vec3 slope{width + 2 * eaves, ridge, depth / 2 + eaves};
    piece(tableNode({{"shape", textNode("ramp")}}), at(0, height, slope.z / 2), slope, tiles);
    piece(tableNode({{"shape", textNode("ramp")}, {"heading", numberNode(180)}}), at(0, height, -slope.z / 2), slope,
          tiles);

    edit.add(Kind::Entity,
             tableNode({{"id", textNode(edit.freeId(inside.id + "_door"))},
                        {"type", textNode("door")},
                        {"position", at(0, 0, front)},
                        {"size", pointNode(doorway)},
                        {"to", textNode(inside.id)},
                        {"enter_to", at(0, 0.05, depth / 2 - 2)},
                        {"exit_to", at(0, 0, depth / 2 + 2)},
                        {"camera", tableNode({{"offset", pointNode({0, 1.5, 9})}, {"pitch", numberNode(20)}})}}));
    edit.selection = {inside};
}

} // namespace diorama::editor
