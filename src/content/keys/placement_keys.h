#pragma once

#include "content/keys/tables.h"

/// The keys of what a map places many things with: layers of tiles, and prefabs.
namespace diorama {

/// What a layer of tiles and a prefab share. Each field is explained in its key table.
struct Placement {
    std::string id;
    Vec3 position;
    Place place = Place::Outside;
    Condition when;
};

struct TileLayer : Placement {
    double cell = 1;
};

struct PrefabPlacement : Placement {
    Reference file;
    double heading = 0;
};

[[nodiscard]] const KeyTable& keysOf(Tag<TileLayer>);
[[nodiscard]] const KeyTable& keysOf(Tag<PrefabPlacement>);

/// Returns whether a file lies where the tools look for prefabs. A map may place one from anywhere.
[[nodiscard]] inline bool isPrefabFile(std::string_view name) {
    return name.starts_with("prefabs/") && name.ends_with(".toml");
}

/// Cuts a row of tiles into its cells. Each is what a reader takes for one character, such as a letter with its accent.
[[nodiscard]] std::vector<std::string_view> cellsOfRow(std::string_view row);

} // namespace diorama
