#include "editor/model/sample.h"

#include "editor/model/alone.h"

#include <algorithm>

namespace diorama::editor {

bool Sample::suitsSide() const {
    const Vec3 size = bounds.size();
    const bool isWall = size.z < 0.4 * size.x && size.y > size.z;
    return !bounds.empty() && (isWall || std::abs(bounds.min.z) < 0.05 * size.z);
}

double Sample::likelyCell() const {
    const double width = bounds.empty() ? 1
                         : suitsSide()  ? bounds.size().x
                                        : std::max(bounds.size().x, bounds.size().z);
    return std::max(std::round(2 * width) / 2, 0.5);
}

Sample sampleOf(const Recipe& recipe, Workspace& workspace) {
    MapVersion version = blankPrefab(*workspace.game(), "prefabs/" + recipe.name + ".toml");
    MapEdit edit(version);
    recipe.make(edit, {});
    const auto text = edit.finish();
    if (!text) {
        return {.fault = text.error()};
    }
    Diagnostics faults;
    AssetCache assets;
    version.map = loadAlone(*version.game, *workspace.project().unsaved(), version.mapId, *text,
                            workspace.resources().extensions, faults, assets);
    if (!version.map) {
        return {.fault = std::ranges::find(faults.all(), Severity::Error, &Diagnostic::severity)->message};
    }
    version.text = makeText(*text);
    version.root = parseFile(*text, version.mapId).value_or(Node{});
    version.isLoaded = true;
    listItems(version, assets);
    Things things;
    for (const Item& item : version.items) {
        things.push_back(item.thing);
    }
    const Bounds bounds = version.boundsOf(things);
    return {std::make_shared<const MapVersion>(std::move(version)), bounds};
}

} // namespace diorama::editor
