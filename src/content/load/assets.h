#pragma once

#include "content/game_definition.h"
#include "content/model.h"

namespace diorama {

/// Loads the files that a game or a map names, each once. A fault is reported at `where`, and the result is then empty.
class Assets {
public:
    Assets(const GameFolder& folder, Diagnostics& diagnostics) : folder_(folder), diagnostics_(diagnostics) {}

    [[nodiscard]] std::optional<std::string> find(std::string_view path, const SourceLocation& where);
    [[nodiscard]] ImageRef image(std::string_view path, const SourceLocation& where);
    [[nodiscard]] std::shared_ptr<const Model> model(std::string_view path, const SourceLocation& where);
    /// From an image, a sheet description or Aseprite's JSON. Pass it through `fitted` before use.
    [[nodiscard]] SpriteRef sprite(std::string_view path, const SourceLocation& where);

    [[nodiscard]] const GameFolder& folder() const { return folder_; }

private:
    template <class T>
    std::shared_ptr<const T> cached(ById<std::shared_ptr<const T>>& cache, std::string_view path,
                                    const SourceLocation& where, auto load);

    const GameFolder& folder_;
    Diagnostics& diagnostics_;
    ById<ImageRef> images_;
    ById<std::shared_ptr<const Model>> models_;
    ById<SpriteRef> sprites_;
};

/// A sprite that does not say how large it is stands `height` metres tall.
[[nodiscard]] SpriteRef fitted(const SpriteRef& sprite, double height);

} // namespace diorama
