#pragma once

#include "base/game_folder.h"
#include "content/image_file.h"
#include "content/json_value.h"

#include <deque>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace diorama::gltf {

/// A glTF file being read: its JSON, and the data that it refers to, each piece fetched once and only if it is used.
/// Nothing in the file is trusted. Here and in the readers built on it, a fault throws `JsonFault`.
class Document {
public:
    Document(const GameFolder& folder, std::string name, const JsonValue& root, std::string_view binaryChunk);

    [[nodiscard]] const JsonValue& root() const { return *root_; }

    /// The value of `reference`, checked as an index into one of the file's lists, such as "meshes".
    [[nodiscard]] std::size_t indexIn(std::string_view list, const JsonValue& reference) const;
    /// The object that `reference` picks from one of the file's lists.
    [[nodiscard]] const JsonValue& follow(std::string_view list, const JsonValue& reference) const;

    /// The bytes of a buffer view.
    [[nodiscard]] std::string_view bytesOf(const JsonValue& view);
    [[nodiscard]] ImageRef image(const JsonValue& reference);

    /// Counts work that no other limit bounds. A few lines of JSON can ask for the same data any number of times.
    void spend(std::size_t values, const JsonValue& asker);

    void warn(std::string message) { warnings_.insert(std::move(message)); }
    [[nodiscard]] const std::set<std::string>& warnings() const { return warnings_; }

private:
    [[nodiscard]] std::string_view buffer(const JsonValue& reference);
    [[nodiscard]] std::string findFile(const JsonValue& uri) const;
    [[nodiscard]] std::string_view fetch(const JsonValue& uri);
    void hold(std::size_t bytes, const JsonValue& asker);

    const GameFolder* folder_;
    std::string name_;
    const JsonValue* root_;
    std::string_view binaryChunk_;

    std::map<std::size_t, std::string_view> buffers_;
    std::map<std::size_t, ImageRef> images_;
    /// By the file's name.
    std::map<std::string, std::string> files_;
    std::map<std::string, ImageRef> imageFiles_;
    std::deque<std::string> embedded_;

    std::size_t bytesHeld_ = 0;
    std::size_t valuesSpent_ = 0;
    std::set<std::string> warnings_;
};

} // namespace diorama::gltf
