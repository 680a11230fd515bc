#pragma once

#include "content/game_definition.h"
#include "content/model.h"

namespace diorama {

/// Files that have been loaded, by path.
struct AssetCache {
    ById<ImageRef> images;
    ById<std::shared_ptr<const Model>> models;
    ById<SpriteRef> sprites;
};

/// Loads the files that a game or a map names, each once. A fault is reported at `where`, and the result is then empty.
class Assets {
public:
    Assets(const GameFolder& folder, Diagnostics& diagnostics, AssetCache loaded = {})
        : folder_(folder), diagnostics_(diagnostics), loaded_(std::move(loaded)) {}

    [[nodiscard]] std::optional<std::string> find(std::string_view path, const SourceLocation& where);
    [[nodiscard]] ImageRef image(std::string_view path, const SourceLocation& where);
    [[nodiscard]] std::shared_ptr<const Model> model(std::string_view path, const SourceLocation& where);
    /// From an image, a sheet description or Aseprite's JSON. Pass it through `fitted` before use.
    [[nodiscard]] SpriteRef sprite(std::string_view path, const SourceLocation& where);

    [[nodiscard]] const GameFolder& folder() const { return folder_; }
    [[nodiscard]] const AssetCache& loaded() const { return loaded_; }

private:
    template <class T>
    std::shared_ptr<const T> cached(ById<std::shared_ptr<const T>>& cache, std::string_view path,
                                    const SourceLocation& where, auto load);

    const GameFolder& folder_;
    Diagnostics& diagnostics_;
    AssetCache loaded_;
};

/// A sprite that does not say how large it is stands `height` metres tall.
[[nodiscard]] SpriteRef fitted(const SpriteRef& sprite, double height);

} // namespace diorama
