#include "content/load/assets.h"

#include "content/gltf/read_model.h"
#include "content/load/sprite_reader.h"
#include "content/svg_file.h"

namespace diorama {

std::optional<std::string> Assets::find(std::string_view path, const SourceLocation& where) {
    auto name = folder_.find(path);
    if (!name) {
        diagnostics_.error(where, name.error());
        return std::nullopt;
    }
    return std::move(*name);
}

template <class T>
std::shared_ptr<const T> Assets::cached(ById<std::shared_ptr<const T>>& cache, std::string_view path,
                                        const SourceLocation& where, auto load) {
    // Looked up as written too, so that ten thousand trees do not ask the disk ten thousand times.
    if (const auto known = cache.find(path); known != cache.end()) {
        return known->second;
    }
    const std::optional<std::string> name = find(path, where);
    if (!name) {
        return nullptr;
    }
    if (!cache.contains(*name)) {
        cache[*name] = load(*name);
    }
    return cache[std::string(path)] = cache[*name];
}

ImageRef Assets::image(std::string_view path, const SourceLocation& where) {
    return cached(loaded_.images, path, where, [&](const std::string& name) -> ImageRef {
        auto bytes = folder_.readBytes(name);
        const auto image = bytes ? identifyImage(name, std::move(*bytes)) : std::unexpected(bytes.error());
        if (!image) {
            diagnostics_.error(where, image.error());
            return nullptr;
        }
        std::vector<std::string> warnings;
        ImageRef whole = (*image)->format == ImageFormat::Svg ? withLinksEmbedded(*image, folder_, warnings) : *image;
        for (std::string& warning : warnings) {
            diagnostics_.warning(where, std::move(warning));
        }
        return whole;
    });
}

std::shared_ptr<const Model> Assets::model(std::string_view path, const SourceLocation& where) {
    return cached(loaded_.models, path, where, [&](const std::string& name) -> std::shared_ptr<const Model> {
        std::vector<std::string> warnings;
        auto model = readModel(folder_, name, warnings);
        for (std::string& warning : warnings) {
            diagnostics_.warning(where, std::move(warning));
        }
        if (!model) {
            diagnostics_.error(where, model.error());
            return nullptr;
        }
        return std::make_shared<const Model>(std::move(*model));
    });
}

SpriteRef Assets::sprite(std::string_view path, const SourceLocation& where) {
    return cached(loaded_.sprites, path, where, [&](const std::string& name) -> SpriteRef {
        std::optional<Sprite> sprite = readSprite(*this, name, where, diagnostics_);
        return sprite ? std::make_shared<const Sprite>(std::move(*sprite)) : nullptr;
    });
}

SpriteRef fitted(const SpriteRef& sprite, double height) {
    if (!sprite || sprite->pixelsPerMetre > 0) {
        return sprite;
    }
    Sprite sized = *sprite;
    const SpriteFrame& first = sized.clips.at("idle").frames.front();
    sized.pixelsPerMetre = std::max<double>(first.height, first.pivot.y) / height;
    return std::make_shared<const Sprite>(std::move(sized));
}

} // namespace diorama
