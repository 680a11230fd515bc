#include "content/gltf/accessor.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/gltf/container.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace diorama::gltf {
namespace {

constexpr std::size_t mostElements = 3 * limits::modelTriangles;

std::size_t componentsOf(std::string_view type) {
    if (type.starts_with("VEC")) {
        return static_cast<std::size_t>(type.back() - '0');
    }
    return type == "MAT4" ? 16 : 1;
}

/// The `length` bytes that `user` takes from its buffer view.
std::string_view slice(Document& document, const JsonValue& user, std::size_t length) {
    const std::string_view bytes = document.bytesOf(document.follow("bufferViews", user.at("bufferView")));
    const std::size_t offset = user["byteOffset"].whole();
    if (offset + length > bytes.size()) {
        user.fail(fmt::format("ends at byte {}, but its buffer view has {}", offset + length, bytes.size()));
    }
    return bytes.substr(offset, length);
}

} // namespace

Accessor::Accessor(Document& document, const JsonValue& reference, std::initializer_list<std::string_view> types)
    : json_(&document.follow("accessors", reference)), type_(readComponentType(json_->at("componentType"))),
      normalized_((*json_)["normalized"].flag()), count_(json_->at("count").whole()) {
    const JsonValue& json = *json_;
    const std::string_view type = json.at("type").text();
    if (std::ranges::find(types, type) == types.end()) {
        reference.fail(fmt::format("needs an accessor of type {}, not {}", *types.begin(), inQuotes(type)));
    }
    components_ = componentsOf(type);
    if (count_ > mostElements) {
        fail(fmt::format("has {} elements; the limit is {}, enough for {} triangles", count_, mostElements,
                         limits::modelTriangles));
    }

    if (json["bufferView"] && count_ > 0) {
        const std::size_t elementBytes = components_ * type_.bytes;
        const JsonValue& stride = document.follow("bufferViews", json["bufferView"])["byteStride"];
        stride_ = stride.whole() == 0 ? elementBytes : stride.whole();
        if (stride_ < elementBytes) {
            stride.fail(fmt::format("is {}, but the elements take {} bytes each", stride_, elementBytes));
        }
        dense_ = slice(document, json, (count_ - 1) * stride_ + elementBytes);
    } else {
        // Zeros take no room in the file, but each may become a whole vertex or instance.
        constexpr std::size_t valuesPerZero = 25;
        document.spend(count_ * valuesPerZero, json);
    }
    if (const JsonValue& sparse = json["sparse"]) {
        readSparse(document, sparse);
    }
}

Accessor::ComponentType Accessor::readComponentType(const JsonValue& code) {
    switch (code.whole()) {
    case 5120:
        return {.bytes = 1, .isSigned = true};
    case 5121:
        return {.bytes = 1};
    case 5122:
        return {.bytes = 2, .isSigned = true};
    case 5123:
        return {.bytes = 2};
    case 5125:
        return {.bytes = 4};
    case 5126:
        return {.bytes = 4, .isSigned = true, .isFloat = true};
    default:
        code.fail(fmt::format("{} is not a component type of glTF 2.0", code.whole()));
    }
}

void Accessor::readSparse(Document& document, const JsonValue& sparse) {
    const JsonValue& indices = sparse.at("indices");
    sparseCount_ = sparse.at("count").whole();
    sparseIndexBytes_ = readComponentType(indices.at("componentType")).bytes;
    sparseIndices_ = slice(document, indices, sparseCount_ * sparseIndexBytes_);
    sparseValues_ = slice(document, sparse.at("values"), sparseCount_ * components_ * type_.bytes);

    document.spend(sparseCount_, sparse);
    for (std::size_t entry = 0; entry < sparseCount_; ++entry) {
        if (sparseIndex(entry) >= count_ || (entry > 0 && sparseIndex(entry) <= sparseIndex(entry - 1))) {
            indices.fail(fmt::format("must rise and stay below {}, but {} does not", count_, sparseIndex(entry)));
        }
    }
}

void Accessor::requireSize(std::size_t least) const {
    if (count_ < least) {
        fail(fmt::format("has {} elements, but {} are needed", count_, least));
    }
}

void Accessor::requireUnsigned() const {
    if (type_.isSigned || normalized_) {
        fail("holds indices, so it must be of unsigned integers that are not normalized");
    }
}

std::size_t Accessor::sparseIndex(std::size_t entry) const {
    return littleEndian(sparseIndices_.substr(entry * sparseIndexBytes_, sparseIndexBytes_));
}

std::string_view Accessor::element(std::size_t index) const {
    const std::size_t elementBytes = components_ * type_.bytes;
    for (std::size_t low = 0, high = sparseCount_; low < high;) {
        const std::size_t entry = (low + high) / 2;
        const std::size_t replaced = sparseIndex(entry);
        if (replaced == index) {
            return sparseValues_.substr(entry * elementBytes, elementBytes);
        }
        if (replaced < index) {
            low = entry + 1;
        } else {
            high = entry;
        }
    }
    return dense_.empty() ? dense_ : dense_.substr(index * stride_, elementBytes);
}

double Accessor::component(std::string_view element, std::size_t index) const {
    if (element.empty()) {
        return 0;
    }
    const std::uint32_t bits = littleEndian(element.substr(index * type_.bytes, type_.bytes));
    if (type_.isFloat) {
        const auto value = std::bit_cast<float>(bits);
        if (!std::isfinite(value)) {
            fail("holds a number that is not finite");
        }
        return value;
    }
    const auto range = static_cast<double>(std::uint64_t{1} << (8 * type_.bytes));
    const double largest = (type_.isSigned ? range / 2 : range) - 1;
    const double value = bits > largest ? bits - range : bits;
    return normalized_ ? std::max(value / largest, -1.0) : value;
}

Vec4 Accessor::operator[](std::size_t index) const {
    const std::string_view bytes = element(index);
    Vec4 value{0, 0, 0, 1};
    for (std::size_t i = 0; i < std::min(components_, value.size()); ++i) {
        value[i] = component(bytes, i);
    }
    return value;
}

Transform Accessor::matrix(std::size_t index) const {
    const std::string_view bytes = element(index);
    std::array<double, 16> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = component(bytes, i);
    }
    return fromMatrix(numbers);
}

Transform fromMatrix(const std::array<double, 16>& m) {
    return {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

} // namespace diorama::gltf
