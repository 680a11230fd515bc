#include "content/gltf/document.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/gltf/container.h"

#include <fmt/core.h>

namespace diorama::gltf {
namespace {

constexpr std::size_t mostAccessorValues = 10 * limits::modelTriangles;

bool isEmbedded(const JsonValue& uri) {
    return uri.text().starts_with("data:");
}

std::string embeddedBytes(const JsonValue& uri) {
    auto bytes = decodeDataUri(uri.text());
    if (!bytes) {
        uri.fail("the embedded data is not valid base64");
    }
    return std::move(*bytes);
}

template <class T>
T orFail(std::expected<T, std::string> result, const JsonValue& asker) {
    if (!result) {
        asker.fail(result.error());
    }
    return std::move(*result);
}

} // namespace

Document::Document(const GameFolder& folder, std::string name, const JsonValue& root, std::string_view binaryChunk)
    : folder_(&folder), name_(std::move(name)), root_(&root), binaryChunk_(binaryChunk) {}

std::size_t Document::indexIn(std::string_view list, const JsonValue& reference) const {
    if (!reference) {
        reference.fail("must be a number");
    }
    const std::size_t index = reference.whole();
    const std::size_t count = root()[list].items().size();
    if (index >= count) {
        reference.fail(fmt::format("there is no {}[{}]; the file has {}", list, index, count));
    }
    return index;
}

const JsonValue& Document::follow(std::string_view list, const JsonValue& reference) const {
    return root()[list].items()[indexIn(list, reference)];
}

std::string_view Document::bytesOf(const JsonValue& view) {
    const std::string_view bytes = buffer(view.at("buffer"));
    const std::size_t offset = view["byteOffset"].whole();
    const std::size_t length = view.at("byteLength").whole();
    if (offset + length > bytes.size()) {
        view.fail(fmt::format("ends at byte {}, but its buffer has {}", offset + length, bytes.size()));
    }
    return bytes.substr(offset, length);
}

std::string_view Document::buffer(const JsonValue& reference) {
    const std::size_t index = indexIn("buffers", reference);
    if (const auto known = buffers_.find(index); known != buffers_.end()) {
        return known->second;
    }
    const JsonValue& json = follow("buffers", reference);
    const std::size_t length = json.at("byteLength").whole();
    if (length > limits::modelBytes) {
        json.fail(fmt::format("declares {} bytes; the limit is {} MB", length, limits::modelBytes / limits::megabyte));
    }
    const bool inChunk = !json["uri"] && index == 0 && !binaryChunk_.empty();
    const std::string_view bytes = inChunk ? binaryChunk_ : fetch(json.at("uri"));
    if (bytes.size() < length) {
        const bool inFile = !inChunk && !isEmbedded(json["uri"]);
        json.fail(fmt::format("{} is cut short: it has {} of its {} bytes",
                              inFile ? inQuotes(findFile(json["uri"])) : "the data", bytes.size(), length));
    }
    return buffers_[index] = bytes.substr(0, length);
}

std::string Document::findFile(const JsonValue& uri) const {
    if (uri.text().contains("://")) {
        uri.fail(fmt::format("{} leaves the game folder; move the file into the game and give its path from the model",
                             inQuotes(uri.text())));
    }
    const auto decoded = folder_->find(percentDecoded(uri.text()), name_);
    // Some exporters do not encode at all, so a "%" may be part of the name.
    const auto literal = decoded ? decoded : folder_->find(uri.text(), name_);
    return orFail(literal ? literal : decoded, uri);
}

std::string_view Document::fetch(const JsonValue& uri) {
    if (isEmbedded(uri)) {
        return embedded_.emplace_back(embeddedBytes(uri));
    }
    const auto [file, isNew] = files_.try_emplace(findFile(uri));
    if (isNew) {
        file->second = orFail(folder_->readBytes(file->first), uri);
        hold(file->second.size(), uri);
    }
    return file->second;
}

ImageRef Document::image(const JsonValue& reference) {
    const std::size_t index = indexIn("images", reference);
    ImageRef& image = images_[index];
    if (image) {
        return image;
    }
    const JsonValue& json = follow("images", reference);
    const auto identify = [&](std::string name, std::string bytes) {
        hold(bytes.size(), json);
        return orFail(identifyImage(std::move(name), std::move(bytes)), json);
    };
    const std::string innerName = fmt::format("{}#images/{}", name_, index);
    if (const JsonValue& view = json["bufferView"]) {
        image = identify(innerName, std::string(bytesOf(follow("bufferViews", view))));
    } else if (isEmbedded(json.at("uri"))) {
        image = identify(innerName, embeddedBytes(json["uri"]));
    } else {
        const auto [file, isNew] = imageFiles_.try_emplace(findFile(json["uri"]));
        if (isNew) {
            file->second = identify(file->first, orFail(folder_->readBytes(file->first), json));
        }
        image = file->second;
    }
    if (image->format == ImageFormat::Svg && image->name == innerName) {
        json.fail("an image within a model must be a PNG or a JPEG, not an SVG");
    }
    return image;
}

void Document::hold(std::size_t bytes, const JsonValue& asker) {
    bytesHeld_ += bytes;
    if (bytesHeld_ > limits::modelBytes) {
        asker.fail(fmt::format("the model's buffers and images are too large; the limit is {} MB",
                               limits::modelBytes / limits::megabyte));
    }
}

void Document::spend(std::size_t values, const JsonValue& asker) {
    valuesSpent_ += values;
    if (valuesSpent_ > mostAccessorValues) {
        asker.fail(fmt::format("the model expands too far through sparse data, morph targets, skins or repeated parts; "
                               "the limit is {} million values",
                               mostAccessorValues / 1'000'000));
    }
}

} // namespace diorama::gltf
