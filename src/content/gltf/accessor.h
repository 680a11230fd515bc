#pragma once

#include "base/transform.h"
#include "content/animation.h"
#include "content/gltf/document.h"

#include <initializer_list>
#include <string_view>

namespace diorama::gltf {

/// A checked view of an accessor's elements. It decodes them on demand, so a count alone never costs memory.
class Accessor {
public:
    /// `types` are those that the caller can use, such as "VEC3".
    Accessor(Document& document, const JsonValue& reference, std::initializer_list<std::string_view> types);

    [[nodiscard]] std::size_t size() const { return count_; }
    /// For data that must pair up with other data.
    void requireSize(std::size_t least) const;
    /// For data that is used as indices.
    void requireUnsigned() const;

    /// Components that the type lacks are 0, except the fourth, which is 1. All are finite.
    [[nodiscard]] Vec4 operator[](std::size_t index) const;
    /// Only for "MAT4".
    [[nodiscard]] Transform matrix(std::size_t index) const;

    [[noreturn]] void fail(std::string message) const { json_->fail(std::move(message)); }

private:
    struct ComponentType {
        std::size_t bytes = 0;
        bool isSigned = false;
        bool isFloat = false;
    };

    [[nodiscard]] static ComponentType readComponentType(const JsonValue& code);
    void readSparse(Document& document, const JsonValue& sparse);
    [[nodiscard]] std::size_t sparseIndex(std::size_t entry) const;
    /// Empty for an element that is all zeros because no data covers it.
    [[nodiscard]] std::string_view element(std::size_t index) const;
    [[nodiscard]] double component(std::string_view element, std::size_t index) const;

    const JsonValue* json_;
    ComponentType type_;
    bool normalized_;
    std::size_t count_;
    std::size_t components_ = 0;
    std::size_t stride_ = 0;
    std::string_view dense_;
    std::size_t sparseCount_ = 0;
    std::size_t sparseIndexBytes_ = 0;
    std::string_view sparseIndices_;
    std::string_view sparseValues_;
};

/// From glTF's sixteen numbers, column by column.
[[nodiscard]] Transform fromMatrix(const std::array<double, 16>& m);

} // namespace diorama::gltf
