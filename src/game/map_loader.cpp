#include "game/map_loader.h"

namespace diorama {

void MapLoader::begin(std::shared_ptr<const GameDefinition> game, Reference mapId, Extensions extensions,
                      std::function<void()> beforeLoad) {
    result_ = std::async(std::launch::async, [game = std::move(game), mapId = std::move(mapId),
                                              extensions = std::move(extensions), beforeLoad = std::move(beforeLoad)] {
        if (beforeLoad) {
            beforeLoad();
        }
        LoadedMap loaded;
        loaded.map = loadMap(*game, mapId, extensions, loaded.diagnostics);
        return loaded;
    });
}

} // namespace diorama
